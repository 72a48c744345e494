import { MAY_MOVE_STOCK, STOCK_DOCUMENT_NAMES, stockDocumentsApi } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, Badge, Blank, choicesOf, List, Page, useCan, type ListColumn } from '@ta/ui';
import { Files } from 'lucide-react';
import type { ReactNode } from 'react';
import { STOCK_DOCUMENTS } from '../paths';
import { useWarehouseFilter } from '../warehouses/use-warehouses';
import { NewDocumentMenu } from './new-document-menu';

const COLUMNS: ListColumn<typeof stockDocumentsApi.listStockDocuments>[] = [
  {
    header: 'Tarih',
    sort: 'date',
    cell: ({ date }) => <span className="tabular-nums">{formatDate(date)}</span>,
  },
  {
    header: 'Fiş no',
    from: 'md',
    cell: ({ number }) => <span className="text-muted tabular-nums">{number}</span>,
  },
  {
    header: 'İşlem',
    link: true,
    cell: ({ type, status }) => (
      <>
        {STOCK_DOCUMENT_NAMES[type]} {status === 'reversed' && <Badge tone="bad">İptal</Badge>}
      </>
    ),
  },
  {
    header: 'Depo',
    from: 'lg',
    cell: ({ warehouseName, toWarehouseName }) => (
      <span className="block max-w-64 truncate">
        {[warehouseName, toWarehouseName].filter(Boolean).join(' → ')}
      </span>
    ),
  },
  { header: 'Açıklama', grow: true, from: 'sm', cell: ({ reason }) => reason ?? <Blank /> },
  { header: 'Kalem', numeric: true, from: 'xl', cell: ({ lineCount }) => lineCount },
  { header: 'Tutar', numeric: true, cell: ({ value }) => <Amount value={value} /> },
];

export function DocumentListPage(): ReactNode {
  const add = useCan()(MAY_MOVE_STOCK) && <NewDocumentMenu />;
  return (
    <Page title="Stok fişleri" description="Transfer, açılış, fire ve faturasız giriş çıkışlar" actions={add}>
      <List
        route={stockDocumentsApi.listStockDocuments}
        label="Stok fişleri"
        columns={COLUMNS}
        rowHref={({ id }) => `${STOCK_DOCUMENTS}/${id}`}
        search="Fiş no, açıklama"
        filters={[
          { name: 'type', label: 'İşlem', all: 'Tüm işlemler', choices: choicesOf(STOCK_DOCUMENT_NAMES) },
          ...useWarehouseFilter(),
        ]}
        dates
        empty={{
          icon: Files,
          title: 'Henüz stok fişi yok',
          description: 'Alış ve satış dışındaki stok değişikliklerini fişle kaydedin.',
          action: add,
        }}
      />
    </Page>
  );
}

import { priceListsApi, type PriceList } from '@ta/contracts';
import { formatDate, formatNumber, formatPercent } from '@ta/domain';
import { Blank, Button, List, Page, useCan, useLinkedDialog, type ListColumn } from '@ta/ui';
import { Plus, Tags } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOfPriceList } from './paths';
import { PriceListDialog } from './price-list-dialog';

export function describeRise({ date, percent }: NonNullable<PriceList['lastRise']>): string {
  return `${formatDate(date)} · ${formatPercent(percent.replace('-', ''))} ${percent.startsWith('-') ? 'indirim' : 'zam'}`;
}

const COLUMNS: ListColumn<typeof priceListsApi.listPriceLists>[] = [
  {
    header: 'Liste',
    exported: [
      { header: 'Liste', cell: ({ name }) => name },
      { header: 'Not', cell: ({ note }) => note },
    ],
    sort: 'name',
    grow: true,
    cell: ({ name, note }) => (
      <>
        {name} <span className="ml-2 hidden font-normal text-muted md:inline">{note}</span>
      </>
    ),
  },
  {
    header: 'Son toplu değişiklik',
    from: 'sm',
    cell: ({ lastRise }) => (lastRise ? describeRise(lastRise) : <Blank />),
  },
  { header: 'Ürün sayısı', numeric: true, cell: ({ priceCount }) => formatNumber(String(priceCount)) },
];

export default function PriceListsPage(): ReactNode {
  const [isAdding, setAdding] = useLinkedDialog('add');
  const add = useCan()(priceListsApi.createPriceList) && (
    <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      Yeni liste
    </Button>
  );
  return (
    <Page title="Fiyat listeleri" description="Müşteri gruplarına özel satış fiyatları" actions={add}>
      <List
        route={priceListsApi.listPriceLists}
        label="Fiyat listeleri"
        columns={COLUMNS}
        rowHref={pathOfPriceList}
        search="Liste adı"
        empty={{
          icon: Tags,
          title: 'Henüz fiyat listesi yok',
          description:
            'Bir liste açıp cari kartında seçin; o müşterinin belgelerine fiyatlar listeden gelir.',
          action: add,
        }}
      />
      {isAdding && <PriceListDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}

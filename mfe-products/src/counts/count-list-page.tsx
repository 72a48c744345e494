import { COUNT_STATUS_NAMES, countsApi } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import {
  Blank,
  Button,
  choicesOf,
  formatCount,
  List,
  Page,
  useCan,
  useLinkedDialog,
  type ListColumn,
} from '@ta/ui';
import { ClipboardCheck, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { COUNTS } from '../paths';
import { useWarehouseFilter } from '../warehouses/use-warehouses';
import { CountBadge } from './count-badge';
import { NewCountDialog } from './new-count-dialog';

const COLUMNS: ListColumn<typeof countsApi.listCounts>[] = [
  { header: 'Tarih', cell: ({ date }) => <span className="tabular-nums">{formatDate(date)}</span> },
  {
    header: 'Sayım no',
    from: 'md',
    cell: ({ number }) => <span className="text-muted tabular-nums">{number}</span>,
  },
  { header: 'Depo', grow: true, link: true, cell: ({ warehouseName }) => warehouseName },
  {
    header: 'Not',
    from: 'lg',
    cell: ({ note }) =>
      note ? <span className="block max-w-80 truncate text-muted">{note}</span> : <Blank />,
  },
  {
    header: 'Sayılan',
    exported: [
      { header: 'Sayılan', numeric: true, cell: ({ countedCount }) => countedCount },
      { header: 'Toplam kalem', numeric: true, cell: ({ lineCount }) => lineCount },
    ],
    numeric: true,
    from: 'sm',
    cell: ({ countedCount, lineCount }) => `${formatCount(countedCount)} / ${formatCount(lineCount)}`,
  },
  { header: 'Durum', cell: ({ status }) => <CountBadge status={status} /> },
];

export function CountListPage(): ReactNode {
  const [isOpening, setOpening] = useLinkedDialog('add');
  const add = useCan()(countsApi.openCount) && (
    <Button variant="primary" icon={Plus} onClick={() => setOpening(true)}>
      Yeni sayım
    </Button>
  );
  return (
    <Page title="Sayımlar" description="Raftakini sayın; farklar stoğa ve muhasebeye işlensin" actions={add}>
      <List
        route={countsApi.listCounts}
        label="Sayımlar"
        search="Sayım no ya da not"
        columns={COLUMNS}
        rowHref={({ id }) => `${COUNTS}/${id}`}
        filters={[
          {
            name: 'status',
            label: 'Durum',
            all: 'Tüm durumlar',
            choices: choicesOf(COUNT_STATUS_NAMES),
            asSelect: true,
          },
          ...useWarehouseFilter(),
        ]}
        empty={{
          icon: ClipboardCheck,
          title: 'Henüz sayım yok',
          description: 'Bir depo seçin, ürünleri barkodla ya da elle sayın.',
          action: add,
        }}
      />
      {isOpening && <NewCountDialog onClose={() => setOpening(false)} />}
    </Page>
  );
}

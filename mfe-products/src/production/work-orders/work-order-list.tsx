import { WORK_ORDER_STATUS_NAMES, workOrdersApi } from '@ta/contracts';
import { formatDate, formatNumber } from '@ta/domain';
import { Blank, choicesOf, isZero, List, type ListColumn } from '@ta/ui';
import { Factory } from 'lucide-react';
import type { ReactNode } from 'react';
import { Quantity } from '../../stock/stock-figures';
import { pathOfWorkOrder } from '../paths';
import { StatusBadge } from './status-badge';

const STATUS_CHOICES = choicesOf({ open: 'Açık olanlar', ...WORK_ORDER_STATUS_NAMES });

const day = (date: string | null): ReactNode =>
  date ? <span className="tabular-nums">{formatDate(date)}</span> : <Blank />;

const COLUMNS: ListColumn<typeof workOrdersApi.listWorkOrders>[] = [
  {
    header: 'Numara',
    sort: 'number',
    from: 'md',
    cell: ({ number }) => <span className="text-muted tabular-nums">{number}</span>,
  },
  { header: 'Ürün', grow: true, link: true, cell: ({ name }) => name },
  { header: 'Açılış', from: 'xl', cell: ({ date }) => day(date) },
  { header: 'Termin', from: 'lg', cell: ({ dueDate }) => day(dueDate) },
  {
    header: 'Miktar',
    numeric: true,
    cell: ({ quantity, unit }) => <Quantity value={quantity} unit={unit} />,
  },
  {
    header: 'Üretilen',
    numeric: true,
    from: 'sm',
    cell: ({ produced }) => (isZero(produced) ? <Blank /> : formatNumber(produced)),
  },
  { header: 'Durum', cell: ({ status }) => <StatusBadge status={status} /> },
];

export function WorkOrderList({ firstAction }: { firstAction: ReactNode }): ReactNode {
  return (
    <List
      route={workOrdersApi.listWorkOrders}
      label="İş emirleri"
      columns={COLUMNS}
      rowHref={({ id }) => pathOfWorkOrder(id)}
      search="Numara, ürün"
      filters={[
        { name: 'status', label: 'Durum', all: 'Tüm durumlar', choices: STATUS_CHOICES, asSelect: true },
      ]}
      empty={{
        icon: Factory,
        title: 'Henüz iş emri yok',
        description:
          'Önce ürünün reçetesini tanımlayın. İş emri, malzemeleri stoktan düşer ve ürünü gerçek maliyetiyle stoğa alır.',
        action: firstAction,
      }}
    />
  );
}

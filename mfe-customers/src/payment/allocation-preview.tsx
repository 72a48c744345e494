import { MoneyInput, openItemsApi, type OpenItem, type PaymentInput, type Reply } from '@ta/contracts';
import { daysBetween, formatDate, formatMoney, min, money, type Money } from '@ta/domain';
import {
  Amount,
  Badge,
  Button,
  Card,
  DataTable,
  isZero,
  Loaded,
  Notice,
  useApiQuery,
  useToday,
  type Column,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';

type OpenItems = Reply<typeof openItemsApi.listOpenItems>;
type Row = OpenItem & { settled: string; left: string };

const COLUMNS: Column<Row>[] = [
  {
    header: 'Belge',
    grow: true,
    cell: ({ source }) => <span className="tabular-nums">{source.number}</span>,
  },
  { header: 'Vade', from: 'sm', cell: (item) => <DueDate item={item} /> },
  { header: 'Açık tutar', numeric: true, from: 'sm', cell: ({ open }) => <Amount value={open} /> },
  {
    header: 'Düşülecek',
    numeric: true,
    cell: ({ settled }) => <Amount blankIfZero value={settled} className="font-medium text-accent" />,
  },
  {
    header: 'Kalan',
    numeric: true,
    cell: ({ left }) => (isZero(left) ? <Badge tone="good">Kapanır</Badge> : <Amount value={left} />),
  },
];

/** The server lists the items in the order that it will settle them. */
function allocate(amount: Money, items: OpenItem[]): Row[] {
  let rest = amount;
  return items.map((item) => {
    const open = money.parse(item.open);
    const settled = min(rest, open);
    rest -= settled;
    return { ...item, settled: money.format(settled), left: money.format(open - settled) };
  });
}

/** Shows, as the amount is typed, which open documents it will settle. */
export function AllocationPreview(): ReactNode {
  const { control, setValue } = useFormContext<PaymentInput>();
  const [id, direction, typed] = useWatch({ control, name: ['partyId', 'direction', 'amount'] });
  const query = useApiQuery(
    openItemsApi.listOpenItems,
    { params: { id }, query: { direction } },
    { enabled: id !== '' },
  );
  if (!id) return null;

  const open = query.data?.open ?? '0';
  return (
    <Card
      flush
      title="Açık belgeler"
      description="Tutar, vadesi en eski belgeden başlayarak düşülür"
      actions={
        !isZero(open) && (
          <Button size="sm" onClick={() => setValue('amount', open, { shouldValidate: true })}>
            Tümünü kapat: {formatMoney(open)}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(openItems) => (
          <Allocation {...openItems} amount={money.parse(MoneyInput.safeParse(typed).data ?? '0')} />
        )}
      </Loaded>
    </Card>
  );
}

function Allocation({ items, total, open, amount }: OpenItems & { amount: Money }): ReactNode {
  const excess = amount - money.parse(open);
  return (
    <>
      {items.length === 0 ? (
        <p className="p-4 text-sm text-muted">Bu carinin bu işlemle kapanacak açık belgesi yok.</p>
      ) : (
        <div tabIndex={0} className="max-h-72 overflow-y-auto -outline-offset-2">
          <DataTable label="Açık belgeler" columns={COLUMNS} rows={allocate(amount, items)} />
        </div>
      )}
      {total > items.length && (
        <p className="border-t px-4 py-2 text-xs text-muted">
          {total} belgenin ilk {items.length} tanesi gösteriliyor; tutar yeterse sonrakiler de kapanır.
        </p>
      )}
      {excess > 0n && (
        <Notice tone="info" className="m-3">
          Artan {formatMoney(money.format(excess))} carinin bakiyesine işlenir ve sonraki belgelerle kapanır.
        </Notice>
      )}
    </>
  );
}

function DueDate({ item: { dueDate, source } }: { item: OpenItem }): ReactNode {
  const daysLate = daysBetween(dueDate, useToday());
  return (
    <span className="inline-flex items-center gap-2 tabular-nums">
      {formatDate(dueDate)}
      {source.type === 'payment' ? (
        <Badge tone="info">Avans</Badge>
      ) : (
        daysLate > 0 && <Badge tone="warn">{daysLate} gün geçti</Badge>
      )}
    </span>
  );
}

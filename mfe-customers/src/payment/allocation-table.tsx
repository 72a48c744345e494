import type { OpenItem } from '@ta/contracts';
import {
  CURRENCY_SIGNS,
  daysBetween,
  formatDate,
  formatMoneyIn,
  min,
  money,
  type CurrencyCode,
  type Money,
} from '@ta/domain';
import { Amount, Badge, Blank, Checkbox, DataTable, NumberBox, useToday, type Column } from '@ta/ui';
import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { typedAmount, type PaymentValues } from './payment-form';
import type { Choices } from './use-choices';

type Row = OpenItem & { settled: Money; currency: CurrencyCode; choices: Choices };

const indexOf = ({ source, choices }: Pick<Row, 'source' | 'choices'>): number =>
  choices.chosen?.findIndex(({ documentId }) => documentId === source.id) ?? -1;

const COLUMNS: Column<Row>[] = [
  { header: 'Belge', grow: true, cell: (row) => <DocumentCell row={row} /> },
  { header: 'Vade', from: 'sm', cell: (row) => <DueDate item={row} /> },
  {
    header: 'Açık tutar',
    numeric: true,
    from: 'sm',
    cell: ({ open, currency }) => <Amount value={open} currency={currency} />,
  },
  { header: 'Düşülecek', numeric: true, cell: (row) => <SettledCell row={row} /> },
  { header: 'Kalan', numeric: true, from: 'sm', cell: (row) => <Left row={row} /> },
];

/** The server lists the items in the order that it settles them when none is chosen. */
export function AllocationTable({
  items,
  amount,
  currency,
  choices,
}: {
  items: OpenItem[];
  amount: Money;
  currency: CurrencyCode;
  choices: Choices;
}): ReactNode {
  const { chosen } = choices;
  const rows: Row[] = [];
  let rest = amount;
  for (const item of items) {
    const typed = chosen?.[indexOf({ ...item, choices })]?.amount ?? '';
    const settled = chosen ? typedAmount(typed) : min(rest, money.parse(item.open));
    rest -= settled;
    rows.push({ ...item, settled, currency, choices });
  }
  return <DataTable label="Açık belgeler" columns={COLUMNS} rows={rows} />;
}

function DocumentCell({ row }: { row: Row }): ReactNode {
  const { source, open, foreign, currency, choices } = row;
  const { errors } = useFormState<PaymentValues>();
  const faults = errors.allocations?.[indexOf(row)];
  const fault = (faults?.amount ?? faults?.documentId)?.message;
  return (
    <div className="py-1 tabular-nums">
      {choices.chosen ? (
        <Checkbox label={source.number} checked={indexOf(row) >= 0} onChange={() => choices.toggle(row)} />
      ) : (
        source.number
      )}
      {foreign && currency === 'TRY' && (
        <span className="block text-xs text-muted">{formatMoneyIn(foreign.currency, foreign.open)}</span>
      )}
      <span className="block text-xs text-muted sm:hidden">
        Açık: <Amount value={open} currency={currency} />
      </span>
      {fault && <span className="block text-xs whitespace-normal text-bad">{fault}</span>}
    </div>
  );
}

function SettledCell({ row }: { row: Row }): ReactNode {
  const { source, settled, open, currency, choices } = row;
  if (!choices.chosen)
    return (
      <Amount
        blankIfZero
        currency={currency}
        value={money.format(settled)}
        className="font-medium text-accent"
      />
    );
  const choice = choices.chosen[indexOf(row)];
  if (!choice) return <Blank />;
  return (
    <NumberBox
      dense
      decimals={2}
      suffix={CURRENCY_SIGNS[currency]}
      className="ml-auto w-32"
      name={`allocations.${indexOf(row)}.amount`}
      aria-label={`${source.number} belgesinden düşülecek tutar`}
      aria-invalid={settled === 0n || settled > money.parse(open)}
      value={choice.amount}
      onChange={(amount) => choices.setAmount(row, amount)}
    />
  );
}

function Left({ row: { open, settled, currency } }: { row: Row }): ReactNode {
  const left = money.parse(open) - settled;
  if (left > 0n) return <Amount value={money.format(left)} currency={currency} />;
  return left === 0n ? <Badge tone="good">Kapanır</Badge> : <Badge tone="bad">Fazla</Badge>;
}

function DueDate({ item: { dueDate, source } }: { item: OpenItem }): ReactNode {
  const daysLate = daysBetween(dueDate, useToday());
  const credit = source.type === 'payment' ? 'Avans' : source.type.endsWith('return') && 'İade';
  return (
    <span className="inline-flex items-center gap-2 tabular-nums">
      {formatDate(dueDate)}
      {credit ? (
        <Badge tone="info">{credit}</Badge>
      ) : (
        daysLate > 0 && <Badge tone="warn">{daysLate} gün geçti</Badge>
      )}
    </span>
  );
}

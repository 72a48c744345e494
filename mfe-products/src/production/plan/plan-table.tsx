import type { PlanLine } from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import { Badge, Blank, Card, Checkbox, ExportableTable, isZero, type Column } from '@ta/ui';
import type { ReactNode } from 'react';
import { Quantity } from '../../stock/stock-figures';

type Reason = 'ordered' | 'minimum' | 'forProduction' | 'inStock' | 'incoming';

const reasonColumn = (header: string, reason: Reason): Column<PlanLine> => ({
  header,
  numeric: true,
  from: 'md',
  cell: (line) => (
    <span className="inline-block text-muted xl:min-w-16">
      {isZero(line[reason]) ? <Blank /> : formatNumber(line[reason])}
    </span>
  ),
});

const SUPPLIER_COLUMN: Column<PlanLine> = {
  header: 'Son tedarikçi',
  from: 'xl',
  cell: ({ supplier }) =>
    supplier ? (
      <span className="block max-w-52 truncate">{supplier.name}</span>
    ) : (
      <Badge tone="warn">Belli değil</Badge>
    ),
};

interface PlanTableProps {
  kind: 'make' | 'buy';
  lines: PlanLine[];
  /** Absent for a user who cannot order these lines. */
  choice?: { leftOut: ReadonlySet<string>; toggle: (productIds: string[], isChosen: boolean) => void };
}

export function PlanTable({ kind, lines, choice }: PlanTableProps): ReactNode {
  if (lines.length === 0) return null;
  const title = kind === 'make' ? 'Üretilecekler' : 'Satın alınacaklar';
  const ids = lines.map((line) => line.productId);
  const columns: Column<PlanLine>[] = [
    {
      header: 'Ürün',
      grow: true,
      cell: ({ productId, name }) =>
        choice ? (
          <Checkbox
            className="max-w-full align-middle"
            label={<span className="truncate text-table">{name}</span>}
            checked={!choice.leftOut.has(productId)}
            onChange={({ target }) => choice.toggle([productId], target.checked)}
          />
        ) : (
          name
        ),
    },
    ...(kind === 'buy' ? [SUPPLIER_COLUMN] : []),
    reasonColumn('Sipariş', 'ordered'),
    reasonColumn('Asgari stok', 'minimum'),
    reasonColumn('Üretim için', 'forProduction'),
    reasonColumn('Stokta', 'inStock'),
    reasonColumn('Beklenen', 'incoming'),
    {
      header: 'İhtiyaç',
      numeric: true,
      cell: ({ quantity, unit }) => (
        <span className="inline-block min-w-20 font-medium">
          <Quantity value={quantity} unit={unit} />
        </span>
      ),
    },
  ];

  return (
    <Card
      flush
      title={title}
      actions={
        choice && (
          <Checkbox
            label="Tümü"
            aria-label={`${title}: tümü`}
            checked={ids.every((id) => !choice.leftOut.has(id))}
            onChange={({ target }) => choice.toggle(ids, target.checked)}
          />
        )
      }
    >
      <ExportableTable label={title} columns={columns} rows={lines} rowKey={({ productId }) => productId} />
    </Card>
  );
}

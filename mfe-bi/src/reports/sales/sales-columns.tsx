import { SALES_DIMENSION_NAMES, type reportsApi, type SalesDimension } from '@ta/contracts';
import { formatNumber, UNIT_NAMES } from '@ta/domain';
import { Amount, Blank, type ListColumn } from '@ta/ui';
import type { ReactNode } from 'react';
import { Change, Percent } from '../figures';

type SalesColumn = ListColumn<typeof reportsApi.listSalesRows>;

function moneyColumn(header: string, name: 'net' | 'cost' | 'profit'): SalesColumn {
  const show = (value: string): ReactNode => (
    <Amount value={value} className={name === 'profit' && value.startsWith('-') ? 'text-bad' : undefined} />
  );
  return {
    header,
    numeric: true,
    cell: (row) => show(row[name]),
    footer: ({ totals }) => show(totals[name]),
  };
}

const QUANTITY: SalesColumn = {
  header: 'Miktar',
  numeric: true,
  from: 'lg',
  cell: ({ quantity, unit }) =>
    quantity && unit ? `${formatNumber(quantity)} ${UNIT_NAMES[unit]}` : <Blank />,
};

const FIGURES: SalesColumn[] = [
  { ...moneyColumn('Net satış', 'net'), sort: 'net' },
  { header: 'Pay', numeric: true, from: 'xl', cell: ({ share }) => <Percent value={share} /> },
  { ...moneyColumn('Maliyet', 'cost'), from: 'xl' },
  { ...moneyColumn('Brüt kâr', 'profit'), sort: 'profit', from: 'sm' },
  {
    header: 'Marj',
    numeric: true,
    sort: 'margin',
    cell: ({ margin }) => <Percent value={margin} />,
    footer: ({ totals }) => <Percent value={totals.margin} />,
  },
];

const CHANGE: SalesColumn = {
  header: 'Değişim',
  numeric: true,
  from: 'md',
  sort: 'change',
  cell: ({ change }) => <Change value={change} />,
};

export function salesColumns(by: SalesDimension): SalesColumn[] {
  const name: SalesColumn = {
    header: SALES_DIMENSION_NAMES[by],
    grow: true,
    sort: 'name',
    cell: (row) => (
      <>
        {row.name}
        {row.detail && <span className="ml-2 font-normal text-muted">{row.detail}</span>}
      </>
    ),
    footer: () => 'Toplam',
  };
  return [name, ...(by === 'product' ? [QUANTITY] : []), ...FIGURES, ...(by === 'document' ? [] : [CHANGE])];
}

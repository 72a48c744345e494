import { bookReportsApi, type BooksSummary } from '@ta/contracts';
import { endOfMonth, formatMonth, money } from '@ta/domain';
import { Amount, Card, DataTable, Loaded, useApiQuery, type Column } from '@ta/ui';
import type { ReactNode } from 'react';
import { ACCOUNTING } from '../links';

type Month = BooksSummary['months'][number];

const COLUMNS: Column<Month>[] = [
  { header: 'Ay', grow: true, cell: ({ month }) => formatMonth(month) },
  { header: 'Net satış', numeric: true, cell: ({ sales }) => <Amount blankIfZero value={sales} /> },
  { header: 'Maliyet', numeric: true, from: 'sm', cell: ({ cost }) => <Amount blankIfZero value={cost} /> },
  {
    header: 'Brüt kâr',
    numeric: true,
    cell: ({ grossProfit }) => <Amount blankIfZero value={grossProfit} />,
  },
];

const shortMonth = new Intl.DateTimeFormat('tr', { month: 'short', timeZone: 'UTC' });

export function MonthlyResults(): ReactNode {
  return (
    <Card flush title="Son altı ay" description="KDV hariç satışlar ve brüt kâr">
      <Loaded query={useApiQuery(bookReportsApi.getBooksSummary, {})}>
        {({ months }) => (
          <>
            <Bars months={months} />
            <DataTable
              label="Son altı ay"
              columns={COLUMNS}
              rows={months.toReversed()}
              rowKey={({ month }) => month}
              rowHref={({ month }) =>
                `${ACCOUNTING}/income-statement?from=${month}-01&to=${endOfMonth(`${month}-01`)}&compare=previous`
              }
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}

/** A picture of the table beneath it, so it is hidden from screen readers. */
function Bars({ months }: { months: Month[] }): ReactNode {
  const tallest = months.map(({ sales }) => money.parse(sales)).reduce((a, b) => (a > b ? a : b), 0n);
  if (tallest === 0n) return null;
  const heightOf = (amount: string): string =>
    `${Math.max(0, Number((money.parse(amount) * 100n) / tallest))}%`;

  return (
    <div aria-hidden className="border-b p-4">
      <div className="mb-3 flex items-center gap-1.5 text-xs text-muted">
        <span className="size-2.5 rounded-sm bg-line-strong" /> Net satış
        <span className="ml-3 size-2.5 rounded-sm bg-accent" /> Brüt kâr
      </div>
      <div className="grid grid-cols-6 gap-2">
        {months.map(({ month, sales, grossProfit }) => (
          <div key={month} className="text-center text-xs text-muted">
            <div className="mb-1.5 flex h-44 items-end justify-center gap-1 border-b">
              <div className="w-full max-w-7 rounded-t bg-line-strong" style={{ height: heightOf(sales) }} />
              <div className="w-full max-w-7 rounded-t bg-accent" style={{ height: heightOf(grossProfit) }} />
            </div>
            {shortMonth.format(new Date(month))}
          </div>
        ))}
      </div>
    </div>
  );
}

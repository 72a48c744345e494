import type { FinancialStatement, StatementRow } from '@ta/contracts';
import { Card, cx, isZero } from '@ta/ui';
import type { ReactNode } from 'react';
import { FigureLink } from './figure-link';
import { hrefOf, partsOf, TotalParts, type Side } from './total-parts';

const LOOKS: Record<StatementRow['level'], [row: string, label: string]> = {
  section: ['font-semibold', 'pl-3 sm:pl-4'],
  group: ['font-medium', 'pl-5 sm:pl-7'],
  account: ['text-muted', 'pl-7 sm:pl-11'],
  total: ['bg-raised font-semibold', 'pl-3 sm:pl-4'],
};

const FIGURE = 'w-px py-1.5 pr-3 pl-2 text-right whitespace-nowrap sm:min-w-28 sm:pr-4';

function RowFigure({ rows, row, side }: { rows: StatementRow[]; row: StatementRow; side: Side }): ReactNode {
  const { amount } = row[side];
  const to = hrefOf(row.label, row[side]);
  if (to !== undefined || isZero(amount)) return <FigureLink value={amount} to={to} />;
  return <TotalParts amount={amount} side={side} parts={partsOf(rows, rows.indexOf(row), side)} />;
}

interface StatementTableProps {
  statement: FinancialStatement;
  /** Also shows the lines of the statutory layout that are zero in both periods. */
  isFull: boolean;
}

export function StatementTable({ statement, isFull }: StatementTableProps): ReactNode {
  const { parts, notes } = statement;
  const isShown = ({ level, current, prior }: StatementRow, index: number, rows: StatementRow[]): boolean =>
    isFull ||
    level !== 'group' ||
    rows[index + 1]?.level === 'account' ||
    !isZero(current.amount) ||
    !isZero(prior.amount);
  return (
    <>
      <div className={cx('grid items-start gap-4', parts.length > 1 && 'xl:grid-cols-2')}>
        {parts.map(({ title, rows }) => (
          <Card flush key={title}>
            <table aria-label={title} className="w-full text-table">
              <thead>
                <tr className="h-9 bg-raised text-xs text-muted *:font-medium">
                  <th scope="col" className="pl-3 text-left sm:pl-4">
                    {parts.length > 1 ? title : 'Kalem'}
                  </th>
                  <th scope="col" className={cx(FIGURE, 'max-sm:hidden')}>
                    {statement.prior}
                  </th>
                  <th scope="col" className={cx(FIGURE, 'text-ink max-sm:whitespace-normal')}>
                    {statement.current}
                  </th>
                </tr>
              </thead>
              <tbody>
                {rows.filter(isShown).map((row) => {
                  const { key, label, level, prior } = row;
                  const priorLink = <RowFigure rows={rows} row={row} side="prior" />;
                  return (
                    <tr key={key} className={cx('h-8 border-t hover:bg-hover', LOOKS[level][0])}>
                      <th
                        scope="row"
                        className={cx('py-1.5 text-left [font-weight:inherit]', LOOKS[level][1])}
                      >
                        {label}
                      </th>
                      <td className={cx(FIGURE, 'text-muted max-sm:hidden')}>{priorLink}</td>
                      <td className={FIGURE}>
                        <RowFigure rows={rows} row={row} side="current" />
                        {!isZero(prior.amount) && (
                          <span className="block pt-1 text-xs font-normal text-muted sm:hidden">
                            Önceki {priorLink}
                          </span>
                        )}
                      </td>
                    </tr>
                  );
                })}
              </tbody>
            </table>
          </Card>
        ))}
      </div>
      <p className="text-xs text-muted">
        {['Tutarlar Türk lirasıdır; bir tutara tıklayınca kayıtları açılır.', ...notes].join(' ')}
      </p>
    </>
  );
}

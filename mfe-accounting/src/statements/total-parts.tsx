import type { StatementFigure, StatementRow } from '@ta/contracts';
import { Amount, isZero, Menu, MenuItem } from '@ta/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { FIGURE_LINK, linesHref, reportHref } from './figure-link';

export type Side = 'current' | 'prior';

const DEPTHS: Record<StatementRow['level'], number> = { total: 0, section: 1, group: 2, account: 3 };

export function hrefOf(label: string, { lines, ageing }: StatementFigure): string | undefined {
  return lines ? linesHref(label, lines) : ageing && reportHref('ageing', ageing);
}

/** The fewest rows that add up to a heading or a total and open something themselves. */
export function partsOf(rows: StatementRow[], index: number, side: Side): StatementRow[] {
  const depth = DEPTHS[rows[index]?.level ?? 'account'];
  const end = rows.findIndex(({ level }, at) => at > index && DEPTHS[level] <= depth);
  const within = depth === 0 ? rows.slice(0, index) : rows.slice(index + 1, end < 0 ? undefined : end);
  let coveredBelow = Infinity;
  return within.filter((row) => {
    if (row.level === 'total' || DEPTHS[row.level] > coveredBelow) return false;
    const opens = !isZero(row[side].amount) && hrefOf(row.label, row[side]) !== undefined;
    coveredBelow = opens ? DEPTHS[row.level] : Infinity;
    return opens;
  });
}

/** A total that no one list of lines adds up to opens a menu of its parts. */
export function TotalParts(props: { amount: string; parts: StatementRow[]; side: Side }): ReactNode {
  const { amount, parts, side } = props;
  const navigate = useNavigate();
  const trigger = (
    <button type="button" className={`cursor-pointer ${FIGURE_LINK}`}>
      <Amount plain value={amount} />
    </button>
  );
  return (
    <Menu trigger={trigger}>
      {parts.map((row) => (
        <MenuItem key={row.key} onSelect={() => void navigate(hrefOf(row.label, row[side]) ?? '')}>
          <span className="min-w-0 flex-1 truncate">{row.label}</span>
          <Amount plain value={row[side].amount} />
        </MenuItem>
      ))}
    </Menu>
  );
}

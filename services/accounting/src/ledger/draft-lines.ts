import { sumBy, type Money } from '@ta/domain';
import type { DraftLine } from './draft';
import { balanceOf, type Turnovers } from './turnover';

export const swapSides = (lines: DraftLine[]): DraftLine[] =>
  lines.map((line) => ({ ...line, amount: -line.amount }));

export const netOf = (lines: DraftLine[]): Money => sumBy(lines, (line) => line.amount);

export const linesUnder = (lines: DraftLine[], ...codes: string[]): DraftLine[] =>
  lines.filter(({ account }) => codes.some((code) => account.startsWith(code)));

/** One line for each account that does not come to zero, in code order. */
export function netByAccount(lines: DraftLine[]): DraftLine[] {
  return [...Map.groupBy(lines, (line) => line.account)]
    .map(([account, own]) => ({ account, amount: netOf(own) }))
    .filter(({ amount }) => amount !== 0n)
    .sort((a, b) => (a.account < b.account ? -1 : 1));
}

export const balancesOf = (turnovers: Turnovers): DraftLine[] =>
  netByAccount(turnovers.map((row) => ({ account: row.account, amount: balanceOf(row) })));

import type { Money } from '@ta/domain';
import type { Movement } from './overlap';

export interface Chain<T> {
  /** Oldest first. */
  movements: T[];
  /** Null when the file has no balances. */
  closing: Money | null;
  /** The rows whose balance does not follow from the rows before them, with the one that would. */
  breaks: { movement: T; expected: Money }[];
}

function chainOf<T extends Movement>(listed: readonly T[]): Chain<T> {
  const movements = listed.toSorted((a, b) => Number(a.date > b.date) - Number(a.date < b.date));
  const chain: Chain<T> = { movements, closing: null, breaks: [] };
  for (const movement of movements) {
    const expected = chain.closing === null ? movement.balance : chain.closing + movement.amount;
    chain.closing = movement.balance ?? expected;
    if (expected !== null && chain.closing !== expected) chain.breaks.push({ movement, expected });
  }
  return chain;
}

/** Puts a file's rows in the order they happened. Within a day only the balances tell whether the newest is first. */
export function followBalances<T extends Movement>(rows: readonly T[]): Chain<T> {
  const isNewestFirst = (rows[0]?.date ?? '') > (rows.at(-1)?.date ?? '');
  const likely = isNewestFirst ? rows.toReversed() : rows;
  const chain = chainOf(likely);
  if (chain.breaks.length === 0) return chain;
  const other = chainOf(likely.toReversed());
  return other.breaks.length < chain.breaks.length ? other : chain;
}

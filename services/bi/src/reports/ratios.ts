import type { AbcClass } from '@ta/contracts';
import { divideHalfUp, HUNDRED_PERCENT, percent, sum, type Money, type Percent } from '@ta/domain';

const CLASS_A_SHARE = 80n;
const CLASS_B_SHARE = 95n;

/** Null where the whole is not above zero, since such a ratio would mislead. */
export const shareOf = (part: bigint, whole: bigint): Percent | null =>
  whole > 0n ? divideHalfUp(part * HUNDRED_PERCENT, whole) : null;

export const changeOf = (now: bigint, before: bigint): Percent | null => shareOf(now - before, before);

/** To one decimal, as reports show it. */
export const formatShare = (share: Percent | null): string | null =>
  share === null ? null : percent.format(divideHalfUp(share, 10n) * 10n);

/** The largest uses are A until they reach 80% of the total, then B until 95%. What was not used is C. */
export function classify(uses: readonly Money[]): AbcClass[] {
  const total = sum(uses.filter((use) => use > 0n));
  const classes = uses.map((): AbcClass => 'C');
  let before = 0n;
  for (const [index, use] of [...uses.entries()].sort(([, a], [, b]) => Number(b - a))) {
    if (use <= 0n || before * 100n >= total * CLASS_B_SHARE) break;
    classes[index] = before * 100n < total * CLASS_A_SHARE ? 'A' : 'B';
    before += use;
  }
  return classes;
}

/** Whole days that `stock` lasts, if `used` goes in every `days`. */
export function coverOf(stock: bigint, used: bigint, days: number): number | null {
  if (used <= 0n) return null;
  const cover = stock > 0n ? (stock * BigInt(days)) / used : 0n;
  return Math.min(Number(cover), Number.MAX_SAFE_INTEGER);
}

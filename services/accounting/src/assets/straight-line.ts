import type { FirstYear } from '@ta/contracts';
import { divideHalfUp, yearOf, type BusinessDate, type Money } from '@ta/domain';

export interface Terms {
  cost: Money;
  acquiredOn: BusinessDate;
  years: number;
  firstYear: FirstYear;
}

const monthNumberOf = (dateOrMonth: string): number => Number(dateOrMonth.slice(5, 7));

/** What is written off once some calendar years are over. The last takes whatever the first left (VUK 320). */
function afterYears({ cost, acquiredOn, years, firstYear }: Terms, count: number): Money {
  if (count <= 0) return 0n;
  if (count >= years) return cost;
  const missed = firstYear === 'by-months' ? monthNumberOf(acquiredOn) - 1 : 0;
  return divideHalfUp(cost * BigInt(12 * count - missed), BigInt(12 * years));
}

/**
 * What should be written off by the end of a month. A year's share is spread over the months that the asset
 * was held in it. Only running totals are rounded, so the months add up to the cost exactly.
 */
export function accumulatedBy(terms: Terms, month: string): Money {
  const yearsOver = yearOf(month) - yearOf(terms.acquiredOn);
  const missed = yearsOver === 0 ? monthNumberOf(terms.acquiredOn) - 1 : 0;
  const held = Math.max(monthNumberOf(month) - missed, 0);
  const [before, after] = [afterYears(terms, yearsOver), afterYears(terms, yearsOver + 1)];
  return before + divideHalfUp((after - before) * BigInt(held), BigInt(12 - missed));
}

export function scheduleOf(terms: Terms): { year: number; amount: Money; accumulated: Money }[] {
  return Array.from({ length: terms.years }, (_, index) => {
    const accumulated = afterYears(terms, index + 1);
    const year = yearOf(terms.acquiredOn) + index;
    return { year, amount: accumulated - afterYears(terms, index), accumulated };
  });
}

import type { PayrollParameters } from '@ta/contracts';
import { divideHalfUp, HUNDRED_PERCENT, min, money, percent, percentOf, sum, type Money } from '@ta/domain';

/** What holds in one month. */
export interface Law {
  parameters: PayrollParameters;
  /** The income tax that a minimum-wage earner would owe in this month, which nobody pays. */
  exemptTax: Money;
}

export const atLeastZero = (amount: bigint): bigint => (amount > 0n ? amount : 0n);
export const moneyOrZero = (amount: string | null | undefined): Money => money.parse(amount ?? '0');
export const atRate = (amount: Money, rate: string): Money => percentOf(amount, percent.parse(rate));

export const stampTaxOn = (amount: Money, { stampPerMille }: PayrollParameters): Money =>
  divideHalfUp(amount * percent.parse(stampPerMille), 10n * HUNDRED_PERCENT);

/** The year's tariff on a base, unrounded: in kuruş times `HUNDRED_PERCENT`. */
function tariffOn(base: Money, { brackets, topRate }: PayrollParameters): bigint {
  let tax = 0n;
  let taxed = 0n;
  for (const { upTo, rate } of brackets) {
    const reached = min(base, money.parse(upTo));
    tax += (reached - taxed) * percent.parse(rate);
    taxed = reached;
  }
  return tax + (base - taxed) * percent.parse(topRate);
}

/** The tax on a base that comes on top of the year's earlier ones. */
export function incomeTaxOn(base: Money, earlier: Money, parameters: PayrollParameters): Money {
  return divideHalfUp(tariffOn(earlier + base, parameters) - tariffOn(earlier, parameters), HUNDRED_PERCENT);
}

function minimumTaxBase({ minimumWage, sgkEmployee, unemploymentEmployee }: PayrollParameters): Money {
  const wage = money.parse(minimumWage);
  return wage - atRate(wage, sgkEmployee) - atRate(wage, unemploymentEmployee);
}

export const monthsOfYear = (year: number | string): string[] =>
  Array.from({ length: 12 }, (_, index) => `${year}-${String(index + 1).padStart(2, '0')}`);

/** Null unless the month's own year has parameters from January on: another year's never stand in. */
export function lawOf(month: string, sets: readonly PayrollParameters[]): Law | null {
  const year = month.slice(0, 4);
  const latestFirst = sets
    .filter(({ from }) => from.startsWith(year))
    .sort((a, b) => b.from.localeCompare(a.from));
  const soFar = monthsOfYear(year)
    .filter((each) => each <= month)
    .map((each) => latestFirst.find(({ from }) => from <= each));
  const parameters = soFar.pop();
  if (!parameters || !soFar.every((set) => set !== undefined)) return null;
  // The exemption climbs the brackets on the minimum wage's own cumulative base, not on the employee's.
  const exemptTax = incomeTaxOn(minimumTaxBase(parameters), sum(soFar.map(minimumTaxBase)), parameters);
  return { parameters, exemptTax };
}

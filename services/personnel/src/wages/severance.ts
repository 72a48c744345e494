import type { PayrollParameters, SeveranceCalculation, SeveranceInput } from '@ta/contracts';
import { addDays, daysBetween, divideHalfUp, min, money, type Money } from '@ta/domain';
import { monthsAfter, wholeYearsBetween } from '../employees/seniority';
import { incomeTaxOn, moneyOrZero, stampTaxOn } from './law';
import { DAYS_IN_MONTH } from './payslip';

const DAYS_IN_YEAR = 365n;

/** Weeks of notice for service under so many months. */
const NOTICE = [
  { underMonths: 6, weeks: 2 },
  { underMonths: 18, weeks: 4 },
  { underMonths: 36, weeks: 6 },
];
const LONGEST_NOTICE = 8;

export function computeSeverance(input: SeveranceInput, parameters: PayrollParameters): SeveranceCalculation {
  const { startDate } = input;
  // The last day is worked too.
  const until = addDays(input.endDate, 1);
  const years = wholeYearsBetween(startDate, until);
  const days = daysBetween(monthsAfter(startDate, 12 * years), until);
  const wage = money.parse(input.gross) + moneyOrZero(input.benefits);
  const ceiling = money.parse(parameters.severanceCeiling);

  const served = years < 1 ? 0n : BigInt(years) * DAYS_IN_YEAR + BigInt(days);
  const severance = divideHalfUp(min(wage, ceiling) * served, DAYS_IN_YEAR);
  const noticeWeeks =
    NOTICE.find(({ underMonths }) => until < monthsAfter(startDate, underMonths))?.weeks ?? LONGEST_NOTICE;
  const notice = divideHalfUp(wage * BigInt(7 * noticeWeeks), BigInt(DAYS_IN_MONTH));

  function compensation(gross: Money, incomeTax: Money): SeveranceCalculation['notice'] {
    const stampTax = stampTaxOn(gross, parameters);
    return {
      gross: money.format(gross),
      incomeTax: money.format(incomeTax),
      stampTax: money.format(stampTax),
      net: money.format(gross - incomeTax - stampTax),
    };
  }

  return {
    service: { years, days },
    ceiling: money.format(ceiling),
    isCapped: wage > ceiling,
    severance: compensation(severance, 0n),
    noticeWeeks,
    notice: compensation(notice, incomeTaxOn(notice, moneyOrZero(input.earlierBase), parameters)),
  };
}

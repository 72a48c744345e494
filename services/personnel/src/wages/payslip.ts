import {
  byPayFigure,
  type Disability,
  type Incentive,
  type PayExtras,
  type PayFigure,
  type PayFigures,
  type WageBasis,
} from '@ta/contracts';
import {
  daysBetween,
  divideHalfUp,
  endOfMonth,
  min,
  money,
  percent,
  percentOf,
  quantity,
  sumBy,
  type BusinessDate,
  type Money,
} from '@ta/domain';
import { atLeastZero, atRate, incomeTaxOn, moneyOrZero, stampTaxOn, type Law } from './law';

export const DAYS_IN_MONTH = 30;
const HOURS_IN_MONTH = 225n;

export type Figures = Record<PayFigure, Money>;

/** One employee in one month. */
export interface Earner {
  wage: Money;
  basis: WageBasis;
  days: number;
  /** The tax bases of the year's earlier months. */
  earlierBase: Money;
  isRetired: boolean;
  disability: Disability;
  incentive: Incentive;
  hasBes?: boolean;
  advanceOwed?: Money;
  extras?: PayExtras;
}

type Earnings = 'basePay' | 'overtimePay' | 'holidayPay' | 'bonus' | 'bes' | 'advance' | 'payable';

const forDays = (monthly: Money, days: number): Money =>
  divideHalfUp(monthly * BigInt(days), BigInt(DAYS_IN_MONTH));

/** The calendar days that a span shares with a month. An open span has no last day. */
export function daysWithin(month: string, from: BusinessDate, to: BusinessDate | null): number {
  const [first, last] = [`${month}-01`, endOfMonth(`${month}-01`)];
  return Math.max(0, daysBetween(from > first ? from : first, to && to < last ? to : last) + 1);
}

/** A whole month is 30 days, February too. Any other counts the calendar days that are paid. */
export function insuredDays(month: string, paidCalendarDays: number): number {
  const isWhole = paidCalendarDays === daysWithin(month, `${month}-01`, null);
  return isWhole ? DAYS_IN_MONTH : Math.max(0, paidCalendarDays);
}

function grossToNet(gross: Money, earner: Earner, { parameters, exemptTax }: Law): Omit<Figures, Earnings> {
  const { days, isRetired, disability, earlierBase } = earner;
  const minimumWage = money.parse(parameters.minimumWage);
  const rates = isRetired
    ? {
        sgkEmployee: parameters.retireeEmployee,
        sgkEmployer: parameters.retireeEmployer,
        unemploymentEmployee: '0',
        unemploymentEmployer: '0',
      }
    : parameters;

  const insured = min(gross, forDays(money.parse(parameters.sgkCeiling), days));
  const sgkBase = insured + atLeastZero(forDays(minimumWage, days) - insured);
  const sgkEmployee = atRate(insured, rates.sgkEmployee);
  const unemploymentEmployee = atRate(insured, rates.unemploymentEmployee);
  // Under the floor, the employer also bears the employee's share of the gap.
  const sgkEmployer = atRate(sgkBase, rates.sgkEmployer) + atRate(sgkBase, rates.sgkEmployee) - sgkEmployee;
  const unemploymentEmployer =
    atRate(sgkBase, rates.unemploymentEmployer) +
    atRate(sgkBase, rates.unemploymentEmployee) -
    unemploymentEmployee;
  const points = isRetired || earner.incentive === 'none' ? '0' : parameters[`${earner.incentive}Incentive`];
  const incentive =
    atRate(sgkBase, rates.sgkEmployer) -
    percentOf(sgkBase, percent.parse(rates.sgkEmployer) - percent.parse(points));

  const afterPremiums = gross - sgkEmployee - unemploymentEmployee;
  const disabilityDeduction =
    disability === 'none' ? 0n : min(afterPremiums, money.parse(parameters.disability[disability]));
  const taxBase = afterPremiums - disabilityDeduction;
  const incomeTaxComputed = incomeTaxOn(taxBase, earlierBase, parameters);
  const incomeTaxExemption = min(incomeTaxComputed, exemptTax);
  const incomeTax = incomeTaxComputed - incomeTaxExemption;
  const stampTaxComputed = stampTaxOn(gross, parameters);
  const stampTaxExemption = min(stampTaxComputed, stampTaxOn(minimumWage, parameters));
  const stampTax = stampTaxComputed - stampTaxExemption;

  return {
    gross,
    sgkBase,
    sgkEmployee,
    unemploymentEmployee,
    disabilityDeduction,
    taxBase,
    cumulativeTaxBase: earlierBase + taxBase,
    incomeTaxComputed,
    incomeTaxExemption,
    incomeTax,
    stampTaxComputed,
    stampTaxExemption,
    stampTax,
    net: afterPremiums - incomeTax - stampTax,
    sgkEmployer,
    unemploymentEmployer,
    incentive,
    cost: gross + sgkEmployer + unemploymentEmployer - incentive,
  };
}

/** By bisection. A kuruş of gross adds at most a kuruş of net, so the net is met exactly. */
function netToGross(net: Money, earner: Earner, law: Law): Money {
  const isEnough = (gross: Money): boolean => grossToNet(gross, earner, law).net >= net;
  let [tooLittle, enough] = [net - 1n, net];
  while (!isEnough(enough)) [tooLittle, enough] = [enough, enough * 2n];
  while (enough - tooLittle > 1n) {
    const middle = (tooLittle + enough) / 2n;
    if (isEnough(middle)) enough = middle;
    else tooLittle = middle;
  }
  return enough;
}

export function computePayslip(earner: Earner, law: Law): Figures {
  const { wage, basis, extras = {}, advanceOwed = 0n } = earner;
  const grossFor = (days: number): Money =>
    basis === 'gross' ? forDays(wage, days) : netToGross(forDays(wage, days), { ...earner, days }, law);
  const count = (value: string | null | undefined): bigint => quantity.parse(value ?? '0');

  const monthly = grossFor(DAYS_IN_MONTH);
  const basePay = grossFor(earner.days);
  const weightedHours = 150n * count(extras.overtimeHours) + 125n * count(extras.extraHours);
  const overtimePay = divideHalfUp(monthly * weightedHours, HOURS_IN_MONTH * 100n * quantity.one);
  const holidayPay = divideHalfUp(monthly * count(extras.holidayDays), BigInt(DAYS_IN_MONTH) * quantity.one);
  const bonus = moneyOrZero(extras.bonus);

  const figures = grossToNet(basePay + overtimePay + holidayPay + bonus, earner, law);
  const bes = earner.hasBes ? min(figures.net, atRate(figures.sgkBase, law.parameters.bes)) : 0n;
  const wanted = extras.advanceLimit ? min(advanceOwed, money.parse(extras.advanceLimit)) : advanceOwed;
  const advance = min(wanted, figures.net - bes);
  return {
    ...figures,
    basePay,
    overtimePay,
    holidayPay,
    bonus,
    bes,
    advance,
    payable: figures.net - bes - advance,
  };
}

export const totalsOf = (all: readonly Figures[]): Figures =>
  byPayFigure((name) => sumBy(all, (each) => each[name]));

export const presentFigures = (figures: Figures): PayFigures =>
  byPayFigure((name) => money.format(figures[name]));

/** What is owed to SGK. */
export const premiumsOf = (figures: Figures): Money =>
  figures.sgkEmployee +
  figures.unemploymentEmployee +
  figures.sgkEmployer +
  figures.unemploymentEmployer -
  figures.incentive;

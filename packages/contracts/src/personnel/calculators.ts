import * as z from 'zod';
import { DateInput, Decimal, MoneyInput, optional, PositiveMoneyInput } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { LifeDateInput, MAY_SEE_PAY } from './employees';
import { Incentive } from './parameters';
import { Disability, PayrollYearInput } from './pay';
import { PayFigures } from './payroll';

export const WageCalculationInput = z
  .strictObject({
    year: PayrollYearInput,
    gross: optional(PositiveMoneyInput),
    net: optional(PositiveMoneyInput),
    isRetired: z.boolean().default(false),
    disability: Disability.default('none'),
    /** The company's own unless given. */
    incentive: Incentive.optional(),
    openingBase: optional(MoneyInput),
  })
  .refine(({ gross, net }) => !gross !== !net, {
    error: 'Brüt ya da net ücretten birini girin',
    path: ['gross'],
  });
export type WageCalculationInput = z.infer<typeof WageCalculationInput>;

export const WageCalculation = z.object({
  months: z.array(PayFigures.extend({ month: z.int() })),
  totals: PayFigures,
});
export type WageCalculation = z.infer<typeof WageCalculation>;

export const SeveranceInput = z
  .strictObject({
    startDate: LifeDateInput,
    endDate: DateInput,
    gross: PositiveMoneyInput,
    /** The monthly gross worth of regular benefits: meals, transport, bonuses. */
    benefits: optional(MoneyInput),
    /** The year's tax base so far, which sets the tax on pay in place of notice. */
    earlierBase: optional(MoneyInput),
  })
  .refine(({ startDate, endDate }) => startDate <= endDate, {
    error: 'Ayrılış tarihi işe girişten önce olamaz',
    path: ['endDate'],
  });
export type SeveranceInput = z.infer<typeof SeveranceInput>;

const Compensation = z.object({ gross: Decimal, incomeTax: Decimal, stampTax: Decimal, net: Decimal });

export const SeveranceCalculation = z.object({
  service: z.object({ years: z.int(), days: z.int() }),
  ceiling: Decimal,
  isCapped: z.boolean(),
  severance: Compensation,
  noticeWeeks: z.int(),
  notice: Compensation,
});
export type SeveranceCalculation = z.infer<typeof SeveranceCalculation>;

const CALCULATION = { method: 'POST', access: MAY_SEE_PAY, afterTrial: true } as const;

export const payCalculatorsApi = defineApi('personnel', {
  calculateWage: {
    ...CALCULATION,
    path: '/payroll/calculate',
    summary: "A year's twelve payslips for a monthly gross or net wage; stores nothing",
    body: WageCalculationInput,
    reply: WageCalculation,
  },
  calculateSeverance: {
    ...CALCULATION,
    path: '/payroll/severance',
    summary: 'Severance pay and pay in place of notice; stores nothing',
    body: SeveranceInput,
    reply: SeveranceCalculation,
  },
});

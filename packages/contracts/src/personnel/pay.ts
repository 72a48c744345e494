import * as z from 'zod';
import {
  ById,
  Decimal,
  IbanInput,
  MoneyInput,
  MonthInput,
  optional,
  PositiveMoneyInput,
  VersionInput,
} from '../kit/fields';
import { defineApi } from '../kit/routes';
import { MAY_SEE_PAY, WageBasis } from './employees';

export const WAGE_ACCOUNT_NAMES = {
  '770': '770 Genel yönetim',
  '760': '760 Pazarlama, satış ve dağıtım',
  '740': '740 Hizmet üretimi',
  '730': '730 Genel üretim',
  '720': '720 Direkt işçilik',
} as const;
export const WageAccount = z.enum(['720', '730', '740', '760', '770'], 'Bir gider hesabı seçin');
export type WageAccount = z.infer<typeof WageAccount>;

export const DISABILITY_NAMES = {
  none: 'Yok',
  first: '1. derece',
  second: '2. derece',
  third: '3. derece',
} as const;
export const Disability = z.enum(['none', 'first', 'second', 'third'], 'Bir engellilik derecesi seçin');
export type Disability = z.infer<typeof Disability>;

const YEAR_RANGE = 'Yıl 2000 ile 2099 arasında olmalıdır';
export const PayrollYearInput = z.coerce
  .number<number | string>(YEAR_RANGE)
  .int(YEAR_RANGE)
  .min(2000, YEAR_RANGE)
  .max(2099, YEAR_RANGE);

export const PayTerms = z
  .object({
    iban: z.string().nullable(),
    wageAccount: WageAccount,
    isRetired: z.boolean(),
    disability: Disability,
    hasBes: z.boolean(),
    /** The tax base of `openingYear` that was earned before the payrolls here. */
    openingBase: Decimal.nullable(),
    openingYear: z.int().nullable(),
    /** The latest first. */
    salaries: z.array(z.object({ from: z.string(), amount: Decimal, basis: WageBasis })),
    payslips: z.array(z.object({ month: z.string(), gross: Decimal, net: Decimal, payable: Decimal })),
    advanceOwed: Decimal,
    version: z.int(),
  })
  .meta({ id: 'PayTerms' });
export type PayTerms = z.infer<typeof PayTerms>;

export const PayTermsChanges = z.strictObject({
  iban: optional(IbanInput),
  wageAccount: WageAccount.optional(),
  isRetired: z.boolean().optional(),
  disability: Disability.optional(),
  hasBes: z.boolean().optional(),
  openingBase: optional(MoneyInput),
  openingYear: PayrollYearInput.optional(),
  version: VersionInput,
});
export type PayTermsChanges = z.infer<typeof PayTermsChanges>;

export const SalaryInput = z.strictObject({
  from: MonthInput,
  amount: PositiveMoneyInput,
  basis: WageBasis.default('gross'),
  version: VersionInput,
});
export type SalaryInput = z.infer<typeof SalaryInput>;

const TERMS = { access: MAY_SEE_PAY, params: ById, reply: PayTerms } as const;

export const payTermsApi = defineApi('personnel', {
  getPayTerms: {
    ...TERMS,
    method: 'GET',
    path: '/employees/:id/pay',
    summary: "An employee's salary history, payroll terms and payslips",
  },
  changePayTerms: {
    ...TERMS,
    method: 'PATCH',
    path: '/employees/:id/pay',
    summary: "Changes an employee's payroll terms; approved payrolls stay as they are",
    body: PayTermsChanges,
  },
  setSalary: {
    ...TERMS,
    method: 'POST',
    path: '/employees/:id/salaries',
    summary: 'Sets the monthly wage from a month on, replacing one that starts in the same month',
    body: SalaryInput,
  },
  removeSalary: {
    ...TERMS,
    method: 'DELETE',
    path: '/employees/:id/salaries/:from',
    summary: 'Removes a wage that no approved payroll has used',
    params: ById.extend({ from: MonthInput }),
  },
});

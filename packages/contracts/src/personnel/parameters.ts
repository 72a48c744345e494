import { money, percent } from '@ta/domain';
import * as z from 'zod';
import { MoneyInput, MonthInput, PercentInput, PositiveMoneyInput, VersionInput } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { MAY_SEE_PAY } from './employees';

export const NO_PAYROLL_PARAMETERS = 'payroll/no-parameters';
export const PAYROLL_PARAMETERS_PAGE = '/modules/payroll/parameters';

export const INCENTIVE_NAMES = {
  none: 'Teşvik yok',
  general: 'Genel',
  manufacturing: 'İmalat sektörü',
} as const;
export const Incentive = z.enum(['none', 'general', 'manufacturing'], 'Bir teşvik türü seçin');
export type Incentive = z.infer<typeof Incentive>;

/** Keeps a net wage rising with the gross, which the search from net to gross relies on. */
const rateUpTo = (most: number): z.ZodString =>
  PercentInput.refine(
    (rate) => percent.parse(rate) <= BigInt(most) * percent.one,
    `Oran en fazla %${most} olabilir`,
  );
const PremiumRate = rateUpTo(40);
const TaxRate = rateUpTo(70);

const ParameterFields = z.strictObject({
  /** They hold from this month until the next set, and never beyond the year's end. */
  from: MonthInput,
  minimumWage: PositiveMoneyInput,
  sgkCeiling: PositiveMoneyInput,
  severanceCeiling: PositiveMoneyInput,
  sgkEmployee: PremiumRate,
  unemploymentEmployee: PremiumRate,
  sgkEmployer: PremiumRate,
  unemploymentEmployer: PremiumRate,
  retireeEmployee: PremiumRate,
  retireeEmployer: PremiumRate,
  /** Points off the employer's rate. */
  generalIncentive: PremiumRate,
  manufacturingIncentive: PremiumRate,
  bes: PremiumRate,
  stampPerMille: PercentInput,
  brackets: z
    .array(z.strictObject({ upTo: PositiveMoneyInput, rate: TaxRate }))
    .min(1)
    .max(8),
  topRate: TaxRate,
  disability: z.strictObject({ first: MoneyInput, second: MoneyInput, third: MoneyInput }),
});
export type PayrollParameters = z.infer<typeof ParameterFields>;

export const PayrollParametersInput = ParameterFields.extend({ version: VersionInput }).superRefine(
  (set, context) => {
    const refuse = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', message, path });
    if (money.parse(set.sgkCeiling) < money.parse(set.minimumWage))
      refuse('SGK tavanı asgari ücretten az olamaz', 'sgkCeiling');
    for (const name of ['generalIncentive', 'manufacturingIncentive'] as const) {
      if (percent.parse(set[name]) > percent.parse(set.sgkEmployer))
        refuse('İndirim, işveren payını aşamaz', name);
    }
    set.brackets.forEach(({ upTo }, index) => {
      if (money.parse(upTo) <= money.parse(set.brackets[index - 1]?.upTo ?? '0'))
        refuse('Her dilimin sınırı öncekinden büyük olmalıdır', 'brackets', index, 'upTo');
    });
  },
  { when: ({ issues }) => issues.length === 0 },
);

export const PayrollSettings = z.object({
  incentive: Incentive,
  /** The latest first. */
  parameters: z.array(ParameterFields.extend({ isEdited: z.boolean() })),
  version: z.int(),
});
export type PayrollSettings = z.infer<typeof PayrollSettings>;

const SETTINGS = { access: MAY_SEE_PAY, reply: PayrollSettings } as const;

export const payrollSettingsApi = defineApi('personnel', {
  getPayrollSettings: {
    ...SETTINGS,
    method: 'GET',
    path: '/payroll/settings',
    summary: "The company's SGK incentive and every set of payroll parameters",
  },
  setIncentive: {
    ...SETTINGS,
    method: 'PATCH',
    path: '/payroll/settings',
    summary: 'Chooses the SGK incentive that the company is entitled to',
    body: z.strictObject({ incentive: Incentive, version: VersionInput }),
  },
  savePayrollParameters: {
    ...SETTINGS,
    method: 'PUT',
    path: '/payroll/parameters',
    summary: 'Adds or replaces the parameters that hold from a month; approved payrolls stay as they are',
    body: PayrollParametersInput,
  },
  removePayrollParameters: {
    ...SETTINGS,
    method: 'DELETE',
    path: '/payroll/parameters/:from',
    summary: "Removes the company's own set, which brings back a built-in one of that month",
    params: z.object({ from: MonthInput }),
  },
});

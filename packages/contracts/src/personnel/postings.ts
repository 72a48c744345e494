import * as z from 'zod';
import { defineEvent } from '../kit/events';
import { Decimal, MonthInput } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { SourceDocument } from '../products/stock';

/** A month's payroll, in totals only. With `source.cancellation` it takes back the same figures. */
export const PayrollAccrued = defineEvent(
  'personnel',
  'payroll.accrued',
  z.object({
    source: SourceDocument,
    date: z.string(),
    costs: z.array(z.object({ account: z.string(), amount: Decimal })),
    payable: Decimal,
    incomeTax: Decimal,
    stampTax: Decimal,
    /** The employees' and the employer's, less the incentive. */
    premiums: Decimal,
    bes: Decimal,
    advances: Decimal,
  }),
);

/** Money that left for a whole payroll or for an advance. It never says to whom. */
export const StaffPaid = defineEvent(
  'personnel',
  'staff.paid',
  z.object({
    source: SourceDocument,
    date: z.string(),
    amount: Decimal,
    method: z.enum(['bank', 'cash']),
    accountId: z.string().nullable(),
  }),
);

export const payrollBooksApi = defineApi('personnel', {
  lockPayrollMonths: {
    method: 'PUT',
    path: '/month-lock',
    summary:
      'Refuses from now on whatever would post in or before a month. An earlier month, or null, unlocks',
    access: 'internal',
    body: z.object({ through: MonthInput.nullable() }),
    reply: z.object({ head: z.int() }),
  },
  getPayrollFigures: {
    method: 'GET',
    path: '/payroll-figures',
    summary: 'What the payslips and advances add up to on a date, as of the event `head`',
    access: 'internal',
    query: z.object({ date: z.iso.date() }),
    reply: z.object({ head: z.int(), unpaid: Decimal, taxes: Decimal, premiums: Decimal, advances: Decimal }),
  },
});

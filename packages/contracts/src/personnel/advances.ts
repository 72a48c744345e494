import * as z from 'zod';
import { ById, Decimal, optional, PositiveMoneyInput, text } from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAY_SEE_PAY } from './employees';
import { StaffPaymentInput } from './payroll';

export const Advance = z
  .object({
    id: z.string(),
    number: z.string(),
    employeeId: z.string(),
    employeeName: z.string(),
    date: z.string(),
    amount: Decimal,
    note: z.string().nullable(),
    isCancelled: z.boolean(),
  })
  .meta({ id: 'Advance' });
export type Advance = z.infer<typeof Advance>;

export const AdvanceInput = StaffPaymentInput.extend({
  employeeId: text(100, 'Bir çalışan seçin'),
  amount: PositiveMoneyInput,
  note: optional(text(300)),
});
export type AdvanceInput = z.infer<typeof AdvanceInput>;

export const advancesApi = defineApi('personnel', {
  listAdvances: {
    method: 'GET',
    path: '/advances',
    summary: 'Advances on wages',
    access: MAY_SEE_PAY,
    query: listQuery(['date'], '-date').omit({ q: true }),
    reply: pageOf(Advance),
  },
  createAdvance: {
    method: 'POST',
    path: '/advances',
    summary: 'Pays an advance, which the next payrolls take back',
    access: MAY_SEE_PAY,
    body: AdvanceInput,
    reply: Advance,
    status: 201,
  },
  cancelAdvance: {
    method: 'POST',
    path: '/advances/:id/cancel',
    summary: 'Reverses an advance that no payroll has taken back',
    access: MAY_SEE_PAY,
    params: ById,
    reply: Advance,
  },
});

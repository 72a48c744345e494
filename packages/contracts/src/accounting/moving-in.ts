import * as z from 'zod';
import { allOf } from '../kit/access';
import { ById, DateInput, Decimal, Done } from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAY_SEE_BOOKS } from './ledger';
import { MoneyCurrency } from './money-accounts';

/** A repeated import corrects what an earlier one posted, so it takes both. */
export const MAY_MOVE_IN = allOf('accounting:view', 'accounting:create', 'accounting:edit');

export const OpeningItemKind = z.enum(['balance', 'invoice', 'cheque']);
export type OpeningItemKind = z.infer<typeof OpeningItemKind>;

/** The record that an account's opening balance is posted from, instead of the trial balance. */
export const OpeningDetail = z.enum(['parties', 'cheques', 'stock', 'money']);
export type OpeningDetail = z.infer<typeof OpeningDetail>;

/** One row of a file of party balances, open invoices or cheques, as it stands now. */
export const OpeningItem = z
  .object({
    id: z.string(),
    kind: OpeningItemKind,
    partyId: z.string(),
    partyName: z.string(),
    account: z.string(),
    number: z.string().nullable(),
    dueDate: z.string(),
    currency: MoneyCurrency,
    /** In `currency`, and in lira. Debit positive. */
    amount: Decimal,
    lira: Decimal,
  })
  .meta({ id: 'OpeningItem' });
export type OpeningItem = z.infer<typeof OpeningItem>;

/** Debit positive. `stated` and `difference` are null until a trial balance is imported. */
export const OpeningAccount = z.object({
  code: z.string(),
  name: z.string(),
  detail: OpeningDetail.nullable(),
  stated: Decimal.nullable(),
  booked: Decimal,
  /** `stated` less `booked`. */
  difference: Decimal.nullable(),
});
export type OpeningAccount = z.infer<typeof OpeningAccount>;

export const MovingIn = z
  .object({
    /** The day at whose end the opening balances stand. */
    date: z.string().nullable(),
    isLocked: z.boolean(),
    counts: z.record(OpeningItemKind, z.int()),
    trialBalanceEntryId: z.string().nullable(),
    accounts: z.array(OpeningAccount),
    /** The first 20 parties whose open invoices come to more than their balance, and by how many lira. */
    overInvoiced: z.array(z.object({ partyId: z.string(), partyName: z.string(), excess: Decimal })),
  })
  .meta({ id: 'MovingIn' });
export type MovingIn = z.infer<typeof MovingIn>;

export const MovingDateInput = z.strictObject({ date: DateInput });
export type MovingDateInput = z.infer<typeof MovingDateInput>;

export const WithdrawalInput = z.strictObject({
  kind: z.enum([...OpeningItemKind.options, 'trial-balance']),
});
export type WithdrawalInput = z.infer<typeof WithdrawalInput>;

export const movingInApi = defineApi('accounting', {
  getMovingIn: {
    method: 'GET',
    path: '/moving-in',
    summary: 'What has been brought in, and each account of the opening trial balance beside the books',
    access: MAY_SEE_BOOKS,
    reply: MovingIn,
  },
  setMovingDate: {
    method: 'PUT',
    path: '/moving-in/date',
    summary: 'Sets the day of the opening balances; it is fixed while any imported one stands',
    access: MAY_MOVE_IN,
    body: MovingDateInput,
    reply: Done,
  },
  getMovingDate: {
    method: 'GET',
    path: '/moving-date',
    summary: 'The day that opening stock is dated',
    access: 'internal',
    reply: z.object({ date: z.string().nullable() }),
  },
  listOpeningItems: {
    method: 'GET',
    path: '/moving-in/items',
    summary: 'Lists the imported party balances, open invoices and cheques; `q` searches party and number',
    access: MAY_SEE_BOOKS,
    query: listQuery(['party'], 'party').extend({ kind: OpeningItemKind.optional() }),
    reply: pageOf(OpeningItem),
  },
  withdrawOpeningItem: {
    method: 'POST',
    path: '/moving-in/items/:id/withdraw',
    summary: 'Takes one imported row back, by reversing its entry',
    access: MAY_MOVE_IN,
    params: ById,
    reply: Done,
  },
  withdrawOpenings: {
    method: 'POST',
    path: '/moving-in/withdraw',
    summary: 'Takes back the trial balance, or up to 50 rows of a kind; repeat it until none remain',
    access: MAY_MOVE_IN,
    body: WithdrawalInput,
    reply: z.object({ remaining: z.int() }),
  },
});

export const NO_MOVING_DATE = "Önce “Excel'den taşının” sayfasında devir tarihini seçin";

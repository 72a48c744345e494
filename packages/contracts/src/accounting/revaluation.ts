import * as z from 'zod';
import { allOf } from '../kit/access';
import { DateInput, Decimal } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { MAY_SEE_BOOKS } from './ledger';
import { ForeignCurrency } from './rates';

/** What one party owes or is owed, or one money account holds, in one currency. Debit positive. */
export const RevaluationRow = z.object({
  account: z.string(),
  partyId: z.string().nullable(),
  /** The party's or the money account's. */
  name: z.string(),
  currency: ForeignCurrency,
  amount: Decimal,
  rate: Decimal,
  /** In lira: as the books have it, at the day's rate, and what is still to post. */
  booked: Decimal,
  valued: Decimal,
  difference: Decimal,
});
export type RevaluationRow = z.infer<typeof RevaluationRow>;

export const Revaluation = z
  .object({
    date: z.string(),
    rows: z.array(RevaluationRow),
    /** The rows' positive and negative differences, both unsigned. Zero once the date is revalued. */
    gain: Decimal,
    loss: Decimal,
    /** Currencies that are held but have no rate for the date. They have no rows, and posting is refused. */
    missingRates: z.array(ForeignCurrency),
  })
  .meta({ id: 'Revaluation' });
export type Revaluation = z.infer<typeof Revaluation>;

export const revaluationApi = defineApi('accounting', {
  previewRevaluation: {
    method: 'GET',
    path: '/revaluation',
    summary: "Values foreign-currency receivables, payables and money at a date's rates, without posting",
    access: MAY_SEE_BOOKS,
    query: z.object({ date: DateInput }),
    reply: Revaluation,
  },
  postRevaluation: {
    method: 'POST',
    path: '/revaluation',
    summary: 'Posts the differences that the preview shows, and replies with them. Safe to repeat',
    access: allOf('accounting:view', 'accounting:edit'),
    body: z.strictObject({ date: DateInput }),
    reply: Revaluation,
  },
});

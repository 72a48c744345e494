import * as z from 'zod';
import { MAY_SEE_BALANCES } from '../accounting/balances';
import { ById, Decimal } from '../kit/fields';
import { defineApi } from '../kit/routes';

/** In lira. */
export const PartyCredit = z
  .object({
    limit: Decimal.nullable(),
    balance: Decimal,
    unclearedCheques: Decimal,
    /** Sales delivery notes that await their invoice, with KDV. */
    uninvoiced: Decimal,
    /** The limit less the other three; negative once it is passed, and null without a limit. */
    remaining: Decimal.nullable(),
  })
  .meta({ id: 'PartyCredit' });
export type PartyCredit = z.infer<typeof PartyCredit>;

export const creditApi = defineApi('sales', {
  getPartyCredit: {
    method: 'GET',
    path: '/parties/:id/credit',
    summary: "What is left of a party's credit limit, by the figures that a sale is checked against",
    access: MAY_SEE_BALANCES,
    params: ById,
    reply: PartyCredit,
  },
});

import * as z from 'zod';
import { anyOf } from '../kit/access';
import { ById, Decimal } from '../kit/fields';
import { IdsQuery } from '../kit/lists';
import { defineApi } from '../kit/routes';

export const PartyBalance = z
  .object({
    partyId: z.string(),
    /** Positive when they owe us. */
    balance: Decimal,
    /** The part of the balance that is past its due date, signed the same way. */
    overdue: Decimal,
  })
  .meta({ id: 'PartyBalance' });
export type PartyBalance = z.infer<typeof PartyBalance>;

export const MAY_SEE_BALANCES = anyOf('accounting:view', 'customers:view');

export const balancesApi = defineApi('accounting', {
  getPartyBalance: {
    method: 'GET',
    path: '/parties/:id/balance',
    summary: "A party's balance in accounts 120 and 320",
    access: MAY_SEE_BALANCES,
    params: ById,
    reply: PartyBalance,
  },
  listPartyBalances: {
    method: 'GET',
    path: '/party-balances',
    summary: 'The balances of several parties, named by comma-separated `ids`',
    access: MAY_SEE_BALANCES,
    query: IdsQuery,
    reply: z.object({ items: z.array(PartyBalance) }),
  },
});

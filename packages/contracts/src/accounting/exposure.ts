import * as z from 'zod';
import { ById, Decimal } from '../kit/fields';
import { defineApi } from '../kit/routes';

export const exposureApi = defineApi('accounting', {
  getPartyExposure: {
    method: 'GET',
    path: '/parties/:id/exposure',
    summary: 'What a party could fail to pay, for the credit limit. An unknown party has zeros',
    access: 'internal',
    params: ById,
    reply: z.object({
      /** In lira; positive when they owe us. */
      balance: Decimal,
      /** Their cheques that lowered the balance but are not paid yet, endorsed ones included. */
      unclearedCheques: Decimal,
      /**
       * The last sales event that these figures include, read in the same snapshot. Sales adds its later
       * documents itself, so there is no need to catch up first.
       */
      salesApplied: z.int(),
    }),
  },
});

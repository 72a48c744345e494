import type { CurrencyCode } from '@ta/domain';
import { defineModel, field } from '@ta/service-kit';

/** What a date's revaluations have added to one party's account in one currency, so that a repeat posts only the rest. */
export const PartyRevaluations = defineModel(
  'partyRevaluations',
  {
    date: field.text(),
    account: field.text(),
    partyId: field.text(),
    currency: field.text<CurrencyCode>(),
    gain: field.scaled(),
  },
  [[{ date: 1 }]],
);

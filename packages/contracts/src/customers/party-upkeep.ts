import * as z from 'zod';
import { allOf, anyOf } from '../kit/access';
import { ById, Id, text } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { Party } from './parties';

export const MAY_SEE_CUSTOMERS = allOf('customers:view');
export const MAY_ADD_CUSTOMERS = allOf('customers:view', 'customers:create');
export const MAY_EDIT_CUSTOMERS = allOf('customers:view', 'customers:edit');

export const MAX_LISTED_TAGS = 500;

export const PartyDuplicate = Party.pick({ id: true, code: true, name: true, archived: true }).extend({
  reason: z.enum(['taxNumber', 'name']),
});
export type PartyDuplicate = z.infer<typeof PartyDuplicate>;

const archiving = { method: 'POST', access: MAY_EDIT_CUSTOMERS, params: ById, reply: Party } as const;

export const partyUpkeepApi = defineApi('customers', {
  findDuplicates: {
    method: 'GET',
    path: '/party-duplicates',
    summary: 'Parties with this tax number or this name, archived ones too. Advice only: saving never asks',
    access: anyOf('customers:view', 'sales:create'),
    query: z.object({ name: text(200).optional(), taxNumber: text(20).optional(), exceptId: Id.optional() }),
    reply: z.object({ items: z.array(PartyDuplicate) }),
  },
  listTags: {
    method: 'GET',
    path: '/party-tags',
    summary: 'The tags in use, most used first',
    access: MAY_SEE_CUSTOMERS,
    reply: z.object({ items: z.array(z.object({ tag: z.string(), count: z.int() })) }),
  },
  archiveParty: {
    ...archiving,
    path: '/parties/:id/archive',
    summary: 'Takes a party out of pickers and the default list; its history and balance stay',
  },
  restoreParty: {
    ...archiving,
    path: '/parties/:id/restore',
    summary: 'Brings a party back from the archive',
  },
  countPriceListUsers: {
    method: 'GET',
    path: '/price-lists/:id/users',
    summary: 'How many parties have a price list, archived ones too',
    access: 'internal',
    params: ById,
    reply: z.object({ count: z.int() }),
  },
});

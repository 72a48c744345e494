import * as z from 'zod';
import { allOf, anyOf } from '../kit/access';
import { defineEvent } from '../kit/events';
import {
  AddressInput,
  ById,
  EmailInput,
  optional,
  TaxIdentity,
  TaxNumberInput,
  text,
  Timestamp,
  VersionInput,
} from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';

export const PartyRole = z.enum(['customer', 'supplier']);
export type PartyRole = z.infer<typeof PartyRole>;

export const PARTY_ROLE_NAMES: Record<PartyRole, string> = { customer: 'Müşteri', supplier: 'Tedarikçi' };

export const PartyInput = z.strictObject({
  name: text(200, 'Unvan gereklidir'),
  roles: z
    .array(PartyRole)
    .min(1, 'Müşteri ya da tedarikçi seçeneklerinden en az birini işaretleyin')
    .max(2)
    .overwrite((roles) => [...new Set(roles)]),
  taxNumber: optional(TaxNumberInput),
  taxOffice: optional(text(100)),
  address: AddressInput.optional(),
  email: optional(EmailInput),
  phone: optional(text(30).regex(/^\+?[\d ()-]{7,}$/, 'Geçerli bir telefon numarası giriniz')),
  paymentTermDays: z.int('Vade, gün sayısı olarak girilmelidir').min(0).max(730).optional(),
  note: optional(text(2000)),
});
export type PartyInput = z.infer<typeof PartyInput>;

export const PartyChanges = PartyInput.partial().extend({ version: VersionInput });
export type PartyChanges = z.infer<typeof PartyChanges>;

/** A customer, a supplier or both (cari). */
export const Party = TaxIdentity.extend({
  id: z.string(),
  code: z.string(),
  roles: z.array(PartyRole),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  /** Days from an invoice's date to its default due date. */
  paymentTermDays: z.int(),
  note: z.string().nullable(),
  version: z.int(),
  createdAt: Timestamp,
}).meta({ id: 'Party' });
export type Party = z.infer<typeof Party>;

// Whoever writes invoices or takes payments must be able to pick the party.
const MAY_LOOK_UP = anyOf('customers:view', 'sales:create', 'accounting:create');

export const partiesApi = defineApi('customers', {
  listParties: {
    method: 'GET',
    path: '/parties',
    summary: 'Lists parties; `q` searches name, code, tax number and city',
    access: MAY_LOOK_UP,
    query: listQuery(['name', 'code', 'createdAt'], 'name').extend({ role: PartyRole.optional() }),
    reply: pageOf(Party),
  },
  getParty: {
    method: 'GET',
    path: '/parties/:id',
    summary: 'One party',
    access: MAY_LOOK_UP,
    params: ById,
    reply: Party,
  },
  createParty: {
    method: 'POST',
    path: '/parties',
    summary: 'Adds a customer or supplier',
    access: allOf('customers:view', 'customers:create'),
    body: PartyInput,
    reply: Party,
    status: 201,
  },
  updateParty: {
    method: 'PATCH',
    path: '/parties/:id',
    summary: 'Changes the given fields of a party',
    access: allOf('customers:view', 'customers:edit'),
    params: ById,
    body: PartyChanges,
    reply: Party,
  },
});

export const PartySaved = defineEvent('customers', 'party.saved', Party.omit({ note: true }));

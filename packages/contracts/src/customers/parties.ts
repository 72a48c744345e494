import * as z from 'zod';
import { allOf, anyOf } from '../kit/access';
import { defineEvent } from '../kit/events';
import {
  AddressInput,
  ById,
  Decimal,
  EmailInput,
  IbanInput,
  Id,
  MoneyInput,
  optional,
  TaxIdentity,
  TaxNumberInput,
  text,
  Timestamp,
  VersionInput,
} from '../kit/fields';
import { listQuery, pageOf, QueryFlag } from '../kit/lists';
import { defineApi } from '../kit/routes';

export const PartyRole = z.enum(['customer', 'supplier']);
export type PartyRole = z.infer<typeof PartyRole>;

export const PARTY_ROLE_NAMES: Record<PartyRole, string> = { customer: 'Müşteri', supplier: 'Tedarikçi' };

/** The scenario that a party registered for e-Fatura is invoiced in. Anyone else gets e-Arşiv. */
export const EInvoiceProfile = z.enum(['TEMELFATURA', 'TICARIFATURA']);
export type EInvoiceProfile = z.infer<typeof EInvoiceProfile>;

export const E_INVOICE_PROFILE_NAMES: Record<EInvoiceProfile, string> = {
  TEMELFATURA: 'Mükellef, temel fatura',
  TICARIFATURA: 'Mükellef, ticari fatura',
};

export const MAX_CONTACTS = 30;
export const MAX_TAGS = 20;

export const PartyPhoneInput = text(30).regex(/^\+?[\d ()-]{7,}$/, 'Geçerli bir telefon numarası giriniz');

export const ContactInput = z.strictObject({
  /** What they do there: "Satın alma". */
  title: text(100, 'Görev ya da birim gereklidir'),
  name: optional(text(100)),
  phone: optional(PartyPhoneInput),
  email: optional(EmailInput),
});
export type ContactInput = z.infer<typeof ContactInput>;

export const Contact = z.object({
  title: z.string(),
  name: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
});
export type Contact = z.infer<typeof Contact>;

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
  phone: optional(PartyPhoneInput),
  paymentTermDays: z.int('Vade, gün sayısı olarak girilmelidir').min(0).max(730).optional(),
  note: optional(text(2000)),
  iban: optional(IbanInput),
  contacts: z
    .array(ContactInput)
    .max(MAX_CONTACTS, `Bir caride en fazla ${MAX_CONTACTS} yetkili olabilir`)
    .optional(),
  tags: z
    .array(text(40, 'Etiket boş olamaz'))
    .max(MAX_TAGS, `Bir caride en fazla ${MAX_TAGS} etiket olabilir`)
    .optional(),
  creditLimit: optional(MoneyInput),
  priceListId: optional(Id),
  /** Blank, as a form sends it, and null both clear it. */
  eInvoiceProfile: z.enum([...EInvoiceProfile.options, ''], 'e-Fatura senaryosu tanınmıyor').nullish(),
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
  iban: z.string().nullable(),
  contacts: z.array(Contact),
  tags: z.array(z.string()),
  /** The most they may owe. Null is no limit; zero is no credit. */
  creditLimit: Decimal.nullable(),
  /** A price list of the sales service. */
  priceListId: z.string().nullable(),
  eInvoiceProfile: EInvoiceProfile.nullish(),
  /** Left out of pickers and of the default list; its history and balance stay. */
  archived: z.boolean(),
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
    query: listQuery(['name', 'code', 'createdAt'], 'name').extend({
      role: PartyRole.optional(),
      tag: text(40).optional(),
      priceListId: Id.optional(),
      /** Lists the archived parties instead of the others. */
      archived: QueryFlag.optional(),
    }),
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
  recogniseParties: {
    method: 'POST',
    path: '/parties/recognise',
    summary:
      'The parties that have one of some IBANs or tax numbers, or whose name begins with one of some words',
    access: 'internal',
    body: z.strictObject({ ibans: z.array(z.string()), words: z.array(z.string()) }),
    reply: z.object({ items: z.array(Party.pick({ id: true, name: true, taxNumber: true, iban: true })) }),
  },
});

export const PartySaved = defineEvent(
  'customers',
  'party.saved',
  Party.omit({ note: true, iban: true, contacts: true, tags: true }).extend({
    creditLimit: Decimal.nullable().default(null),
    priceListId: z.string().nullable().default(null),
    archived: z.boolean().default(false),
  }),
);

import type { Contact, Party, PartyRole, EInvoiceProfile } from '@ta/contracts';
import { money } from '@ta/domain';
import { defineModel, field, taxIdentityFields, Totals, type RecordOf } from '@ta/service-kit';

export const SEARCH_INDEX = 'companyId_1_words_1_archived_1_roleKey_1_sortName_1__id_1';

export const Parties = defineModel(
  'parties',
  {
    ...taxIdentityFields,
    code: field.text(),
    roles: field.list(field.text<PartyRole>()),
    email: field.nullable(field.text()),
    phone: field.nullable(field.text()),
    paymentTermDays: field.integer(),
    note: field.nullable(field.text()),
    iban: field.nullable(field.text()),
    contacts: field.json<Contact[]>(),
    tags: field.list(field.text()),
    creditLimit: field.nullable(field.scaled()),
    priceListId: field.nullable(field.text()),
    eInvoiceProfile: field.nullable(field.text<EInvoiceProfile | ''>()),
    archived: field.flag(),
    /** `roles` as one value, which can share an index with `words`. */
    roleKey: field.text<PartyRole | 'both'>(),
    /** The name without case, accents or punctuation, by which a duplicate is noticed. */
    nameKey: field.text(),
    sortName: field.text(),
    words: field.list(field.text()),
    version: field.integer(),
    createdAt: field.moment(),
  },
  [
    [{ archived: 1, roleKey: 1, sortName: 1, _id: 1 }],
    [{ archived: 1, _id: 1 }],
    [{ code: 1, _id: 1 }],
    // A search for one word is filtered, sorted and counted in this index alone.
    [{ words: 1, archived: 1, roleKey: 1, sortName: 1, _id: 1 }],
    [{ tags: 1 }],
    [{ priceListId: 1 }],
    [{ nameKey: 1 }],
    [{ taxNumber: 1 }],
    [{ iban: 1 }],
  ],
);

export type PartyRecord = RecordOf<typeof Parties>;

export const PartyTotals = new Totals(Parties, 'partyTotals', { by: ['archived', 'roleKey'] });

export function presentParty(party: PartyRecord): Party {
  return {
    id: party._id,
    code: party.code,
    name: party.name,
    roles: party.roles,
    taxNumber: party.taxNumber,
    taxOffice: party.taxOffice,
    address: party.address,
    email: party.email,
    phone: party.phone,
    paymentTermDays: party.paymentTermDays,
    note: party.note,
    iban: party.iban,
    contacts: party.contacts,
    tags: party.tags,
    creditLimit: party.creditLimit === null ? null : money.format(party.creditLimit),
    priceListId: party.priceListId,
    eInvoiceProfile: party.eInvoiceProfile === '' ? null : party.eInvoiceProfile,
    archived: party.archived,
    version: party.version,
    createdAt: party.createdAt.toISOString(),
  };
}

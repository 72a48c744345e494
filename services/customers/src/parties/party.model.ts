import type { Party, PartyRole } from '@ta/contracts';
import { defineModel, field, taxIdentityFields, type RecordOf } from '@ta/service-kit';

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
    sortName: field.text(),
    words: field.list(field.text()),
    version: field.integer(),
    createdAt: field.moment(),
  },
  [[{ sortName: 1, _id: 1 }], [{ _id: 1 }], [{ words: 1 }]],
);

export type PartyRecord = RecordOf<typeof Parties>;

export function presentParty(party: PartyRecord): Party {
  const {
    _id,
    code,
    name,
    roles,
    taxNumber,
    taxOffice,
    address,
    email,
    phone,
    paymentTermDays,
    note,
    version,
  } = party;
  const createdAt = party.createdAt.toISOString();
  return {
    id: _id,
    code,
    name,
    roles,
    taxNumber,
    taxOffice,
    address,
    email,
    phone,
    paymentTermDays,
    note,
    version,
    createdAt,
  };
}

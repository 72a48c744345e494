import {
  joinList,
  partiesImport,
  PARTY_KIND_NAMES,
  type Party,
  type PartyRole,
  type ReportTable,
} from '@ta/contracts';
import { importableTable } from '@ta/service-kit';

export const nameRoles = ([role = 'customer', other]: readonly PartyRole[]): string =>
  PARTY_KIND_NAMES[other ? 'both' : role];

export const partiesTable = (parties: Party[]): ReportTable =>
  importableTable(partiesImport, parties, {
    code: ({ code }) => code,
    name: ({ name }) => name,
    roles: ({ roles }) => nameRoles(roles),
    taxNumber: ({ taxNumber }) => taxNumber,
    taxOffice: ({ taxOffice }) => taxOffice,
    street: ({ address }) => address.street,
    district: ({ address }) => address.district,
    city: ({ address }) => address.city,
    phone: ({ phone }) => phone,
    email: ({ email }) => email,
    iban: ({ iban }) => iban,
    paymentTermDays: ({ paymentTermDays }) => String(paymentTermDays),
    creditLimit: ({ creditLimit }) => creditLimit,
    tags: ({ tags }) => joinList(tags),
    note: ({ note }) => note,
  });

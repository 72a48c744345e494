import type { Company } from '@ta/contracts';
import { defineGlobalModel, field, taxIdentityFields, type RecordOf } from '@ta/service-kit';
import { imageUrlOf } from '../images/images.controller';

export const Companies = defineGlobalModel(
  'companies',
  {
    ...taxIdentityFields,
    ownerId: field.text(),
    planType: field.text(),
    isActive: field.flag(),
    isSample: field.flag(),
    settings: field.object({ currency: field.text(), timezone: field.text(), taxRate: field.integer() }),
    logoId: field.nullable(field.text()),
    bankAccounts: field.list(field.object({ bankName: field.text(), iban: field.text() })),
    createdAt: field.moment(),
    updatedAt: field.moment(),
  },
  [[{ createdAt: 1, _id: 1 }], [{ planType: 1, isActive: 1 }], [{ name: 1 }]],
);

export type CompanyRecord = RecordOf<typeof Companies>;

export function presentCompany(company: CompanyRecord): Company {
  const { _id, name, taxNumber, taxOffice, address, ownerId, planType, isActive, isSample, settings } =
    company;
  const [createdAt, updatedAt] = [company.createdAt.toISOString(), company.updatedAt.toISOString()];
  return {
    id: _id,
    name,
    taxNumber,
    taxOffice,
    address,
    ownerId,
    planType,
    isActive,
    isSample,
    settings,
    logoURL: imageUrlOf(company.logoId),
    bankAccounts: company.bankAccounts,
    createdAt,
    updatedAt,
  };
}

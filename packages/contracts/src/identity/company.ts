import * as z from 'zod';
import { allOf } from '../kit/access';
import { defineEvent } from '../kit/events';
import { AddressInput, optional, TaxIdentity, TaxNumberInput, text, Timestamp } from '../kit/fields';
import { defineApi } from '../kit/routes';

export const Company = TaxIdentity.extend({
  id: z.string(),
  ownerId: z.string(),
  planType: z.string(),
  isActive: z.boolean(),
  /** True for the sample company, whose records are all made up. */
  isSample: z.boolean(),
  settings: z.object({ currency: z.string(), timezone: z.string(), taxRate: z.number() }),
  createdAt: Timestamp,
  updatedAt: Timestamp,
}).meta({ id: 'Company' });
export type Company = z.infer<typeof Company>;

export const CompanyChanges = z.strictObject({
  name: text(200, 'Şirket adı gereklidir').min(2, 'Şirket adı en az 2 karakter olmalıdır').optional(),
  taxNumber: optional(TaxNumberInput),
  taxOffice: optional(text(100)),
  address: AddressInput.optional(),
});
export type CompanyChanges = z.infer<typeof CompanyChanges>;

export const companyApi = defineApi('identity', {
  getCompany: {
    method: 'GET',
    path: '/company',
    summary: "The caller's company",
    access: 'signed-in',
    reply: Company,
  },
  updateCompany: {
    method: 'PATCH',
    path: '/company',
    summary: "Changes the company's name, tax details or address",
    access: allOf('company:manage'),
    body: CompanyChanges,
    reply: Company,
  },
  markSample: {
    method: 'POST',
    path: '/company/sample',
    summary: 'Marks the company as sample data',
    access: 'internal',
    reply: Company,
  },
});

export const CompanySaved = defineEvent('identity', 'company.saved', Company);

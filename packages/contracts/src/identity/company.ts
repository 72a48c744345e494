import { CURRENT_VAT_RATES, isTimeZone } from '@ta/domain';
import * as z from 'zod';
import { allOf } from '../kit/access';
import { defineEvent } from '../kit/events';
import {
  AddressInput,
  IbanInput,
  optional,
  TaxIdentity,
  TaxNumberInput,
  text,
  Timestamp,
} from '../kit/fields';
import { ImageInput } from '../kit/images';
import { defineApi } from '../kit/routes';

export const BankAccount = z.object({ bankName: z.string(), iban: z.string() });
export type BankAccount = z.infer<typeof BankAccount>;

export const MAX_BANK_ACCOUNTS = 10;

const BankAccountInput = z.strictObject({
  bankName: text(100, 'Banka adı gereklidir'),
  iban: IbanInput,
});

export const Company = TaxIdentity.extend({
  id: z.string(),
  ownerId: z.string(),
  planType: z.string(),
  isActive: z.boolean(),
  /** True for the sample company, whose records are all made up. */
  isSample: z.boolean(),
  settings: z.object({ currency: z.string(), timezone: z.string(), taxRate: z.number() }),
  logoURL: z.string().nullable().default(null),
  /** Where customers are asked to pay. */
  bankAccounts: z.array(BankAccount).default([]),
  createdAt: Timestamp,
  updatedAt: Timestamp,
}).meta({ id: 'Company' });
export type Company = z.infer<typeof Company>;

const CompanyName = text(200, 'Şirket adı gereklidir').min(2, 'Şirket adı en az 2 karakter olmalıdır');

export const NewCompany = z.strictObject({ name: CompanyName });

export const CompanyChanges = z.strictObject({
  name: CompanyName.optional(),
  taxNumber: optional(TaxNumberInput),
  taxOffice: optional(text(100)),
  address: AddressInput.optional(),
  /** Null removes it. */
  logo: ImageInput.nullable().optional(),
  bankAccounts: z.array(BankAccountInput).max(MAX_BANK_ACCOUNTS).optional(),
  settings: z
    .strictObject({
      timezone: text(60).refine(isTimeZone, 'Tanınmayan saat dilimi').optional(),
      /** The KDV rate of a new product. */
      taxRate: z.literal(CURRENT_VAT_RATES.map(Number)).optional(),
    })
    .optional(),
});
export type CompanyChanges = z.infer<typeof CompanyChanges>;

export const companyApi = defineApi('identity', {
  getCompany: {
    method: 'GET',
    path: '/company',
    summary: "The caller's company",
    access: 'signed-in',
    forApiKeys: true,
    reply: Company,
  },
  updateCompany: {
    method: 'PATCH',
    path: '/company',
    summary: "Changes the company's name, tax details, address, logo, bank details or defaults",
    access: allOf('company:manage'),
    forApiKeys: true,
    body: CompanyChanges,
    reply: Company,
  },
  listOwnCompanies: {
    method: 'GET',
    path: '/companies',
    summary: 'The companies that the caller belongs to; `X-Company-Id` picks among them',
    access: 'signed-in',
    reply: z.object({
      items: z.array(Company.pick({ id: true, name: true, isActive: true }).extend({ roleName: z.string() })),
    }),
  },
  foundOwnCompany: {
    method: 'POST',
    path: '/companies',
    summary: 'Founds another company, with the caller as its owner',
    access: 'signed-in',
    body: NewCompany,
    reply: Company,
    status: 201,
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

import * as z from 'zod';
import { allOf } from '../kit/access';
import { Decimal, Id, PercentInput, text } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { Account, AccountCode, MAY_SEE_BOOKS } from './ledger';

const AccountName = text(120, 'Hesap adı gereklidir');

export const SubAccountInput = z.strictObject({
  parent: AccountCode,
  name: AccountName,
  /** The last part of its code; the next free one if left out or zero. */
  number: z.int('Numara bir tam sayı olmalıdır').min(0).max(999).optional(),
});
export type SubAccountInput = z.infer<typeof SubAccountInput>;

export const RenameAccountInput = z.strictObject({ name: AccountName });

/** The accounts whose automatic postings can go to a sub-account, and whether that can depend on the KDV rate. */
export const ROUTABLE_ACCOUNTS = [
  { code: '600', title: 'Satışlar', byRate: true },
  { code: '610', title: 'Satış iadeleri', byRate: true },
  { code: '391', title: 'Hesaplanan KDV', byRate: true },
  { code: '191', title: 'İndirilecek KDV', byRate: true },
  { code: '360', title: 'Alışlarda tevkif edilen KDV', byRate: false },
  { code: '621', title: 'Satılan ticari malın maliyeti', byRate: false },
  { code: '620', title: 'Satılan mamulün maliyeti', byRate: false },
  { code: '770', title: 'Hizmet alımları ve genel giderler', byRate: false },
] as const;

const MAX_POSTING_RULES = 100;

export const PostingRulesInput = z.strictObject({
  /** Each sends the postings of its main account to a sub-account: those at one KDV rate, or else all. */
  rules: z
    .array(z.strictObject({ account: AccountCode, vatRate: PercentInput.nullable().default(null) }))
    .max(MAX_POSTING_RULES),
});

export const PostingRules = z.object({
  rules: z.array(z.object({ account: z.string(), vatRate: Decimal.nullable() })),
});
export type PostingRules = z.infer<typeof PostingRules>;

export const chartApi = defineApi('accounting', {
  createAccount: {
    method: 'POST',
    path: '/accounts',
    summary: 'Opens a sub-account, such as 102.01',
    access: allOf('accounting:view', 'accounting:create'),
    body: SubAccountInput,
    reply: Account,
    status: 201,
  },
  renameAccount: {
    method: 'PATCH',
    path: '/accounts/:code',
    summary: 'Renames a sub-account',
    access: allOf('accounting:view', 'accounting:edit'),
    params: z.object({ code: Id }),
    body: RenameAccountInput,
    reply: Account,
  },
  getPostingRules: {
    method: 'GET',
    path: '/posting-rules',
    summary: 'The sub-accounts that automatic postings use',
    access: MAY_SEE_BOOKS,
    reply: PostingRules,
  },
  savePostingRules: {
    method: 'PUT',
    path: '/posting-rules',
    summary: 'Replaces the posting rules; entries already made stay as they are',
    access: allOf('accounting:manage'),
    body: PostingRulesInput,
    reply: PostingRules,
  },
});

import * as z from 'zod';
import { allOf, anyOf } from '../kit/access';
import { defineEvent } from '../kit/events';
import { ById, DateInput, Decimal, Id, TaxIdentity, text, Timestamp } from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { SourceDocument } from '../products/stock';
import { MAY_SEE_BALANCES } from './balances';

export const MAY_SEE_BOOKS = allOf('accounting:view');

/** Both ends are included, and either may be left open. */
export const PeriodQuery = z.object({ from: DateInput.optional(), to: DateInput.optional() });
export type Period = z.infer<typeof PeriodQuery>;

export const OrderedPeriodQuery = PeriodQuery.refine(({ from, to }) => !from || !to || from <= to, {
  error: 'Bitiş tarihi başlangıçtan önce olamaz',
  path: ['to'],
});

export const AccountCode = z
  .string({ error: 'Hesap seçin' })
  .min(1, { error: 'Hesap seçin', abort: true })
  .regex(
    /^(\d{1,2}|\d{3}(\.\d{2}(\.\d{3})?)?)$/,
    'Hesap kodu 102, 102.01 ya da 102.01.001 biçiminde olmalıdır',
  );

/** A class (one digit), a group (two) or an account (three) of the Tekdüzen chart, or a company's sub-account. */
export const Account = z
  .object({
    code: z.string(),
    name: z.string(),
    normalSide: z.enum(['debit', 'credit', 'either']),
    /** Classes and groups only add up the accounts under them. */
    isPostable: z.boolean(),
    debit: Decimal,
    credit: Decimal,
    /** Debit positive. */
    balance: Decimal,
  })
  .meta({ id: 'Account' });
export type Account = z.infer<typeof Account>;

export const ENTRY_KIND_NAMES = {
  sale: 'Satış faturası',
  purchase: 'Alış faturası',
  'sale-return': 'Satış iadesi',
  'purchase-return': 'Alış iadesi',
  'goods-receipt': 'Mal kabulü',
  cancellation: 'Belge iptali',
  cost: 'Satış maliyeti',
  'cost-correction': 'Maliyet düzeltmesi',
  'price-difference': 'Alış fiyat farkı',
  'landed-cost': 'Alış masrafı',
  'stock-adjustment': 'Stok fişi',
  production: 'Üretim',
  manual: 'Mahsup fişi',
  reversal: 'Ters kayıt',
  depreciation: 'Amortisman',
  'asset-disposal': 'Sabit kıymet çıkışı',
  'vat-offset': 'KDV mahsubu',
  reflection: 'Gider yansıtma',
  'result-closing': 'Gelir ve gider kapanışı',
  closing: 'Kapanış fişi',
  opening: 'Açılış fişi',
  'result-transfer': 'Dönem sonucu devri',
  collection: 'Tahsilat',
  payment: 'Ödeme',
  'cheque-collected': 'Çek/senet tahsili',
  'cheque-paid': 'Çek/senet ödemesi',
  'cheque-bounced': 'Karşılıksız çek/senet',
  'cheque-returned': 'Çek/senet iadesi',
  'money-opening': 'Açılış bakiyesi',
  'moving-in': 'Devir',
  'money-transfer': 'Virman',
  expense: 'Masraf',
  payroll: 'Ücret tahakkuku',
  'wage-payment': 'Ücret ödemesi',
  'staff-advance': 'Personel avansı',
  'exchange-difference': 'Kur farkı',
  revaluation: 'Kur değerlemesi',
} as const;

export type EntryKind = keyof typeof ENTRY_KIND_NAMES;
export const EntryKind = z.enum(Object.keys(ENTRY_KIND_NAMES) as EntryKind[]);

const PostedLine = z.object({
  account: z.string(),
  debit: Decimal,
  credit: Decimal,
  partyId: z.string().nullable(),
  vatRate: Decimal.nullable(),
});

export const JournalLine = PostedLine.extend({
  description: z.string(),
  accountName: z.string(),
  partyName: z.string().nullable(),
});
export type JournalLine = z.infer<typeof JournalLine>;

const EntryHeading = z.object({
  id: z.string(),
  /** The year and a sequence within it: `2026-000042`. */
  number: z.string(),
  date: z.string(),
  kind: EntryKind,
  description: z.string(),
  source: SourceDocument,
});

export const JournalEntry = EntryHeading.extend({
  /** The sum of either side. */
  total: Decimal,
  lines: z.array(JournalLine),
  createdAt: Timestamp,
}).meta({ id: 'JournalEntry' });
export type JournalEntry = z.infer<typeof JournalEntry>;

export const EntryPosted = defineEvent(
  'accounting',
  'entry.posted',
  EntryHeading.extend({ lines: z.array(PostedLine) }),
);

export const StatementLine = EntryHeading.omit({ number: true }).extend({
  ...PostedLine.shape,
  entryId: z.string(),
  entryNumber: z.string(),
  dueDate: z.string().nullable(),
  /** After this line, debit positive. */
  balance: Decimal,
});
export type StatementLine = z.infer<typeof StatementLine>;

/** The lines of one account (muavin) or one party (ekstre). The figures cover the whole period. */
export const Statement = pageOf(StatementLine)
  .extend({ opening: Decimal, debit: Decimal, credit: Decimal, closing: Decimal })
  .meta({ id: 'Statement' });
export type Statement = z.infer<typeof Statement>;

const StatementQuery = listQuery(['date'], '-date').omit({ q: true }).extend(PeriodQuery.shape);
export type StatementQuery = z.infer<typeof StatementQuery>;

export const MAX_STATEMENT_LINES = 10_000;

/** A party's statement for a period in one piece, oldest line first, as it is printed or mailed. */
export const WholeStatement = Statement.omit({ total: true, next: true }).extend({ party: TaxIdentity });
export type WholeStatement = z.infer<typeof WholeStatement>;

export const JournalFilter = PeriodQuery.extend({
  q: text(200).optional(),
  account: AccountCode.optional(),
  kind: EntryKind.optional(),
  /** The id of a trade document, a payment or a manual entry. */
  sourceId: Id.optional(),
});
export type JournalFilter = z.infer<typeof JournalFilter>;

export const ledgerApi = defineApi('accounting', {
  listAccounts: {
    method: 'GET',
    path: '/accounts',
    summary: 'The whole chart of accounts in code order, with balances',
    access: MAY_SEE_BOOKS,
    reply: z.object({ items: z.array(Account) }),
  },
  listExpenseAccounts: {
    method: 'GET',
    path: '/expense-accounts',
    summary: "The accounts that a purchase invoice's expense line can be charged to, the usual ones first",
    access: anyOf('accounting:view', 'sales:create'),
    reply: z.object({ items: z.array(Account.pick({ code: true, name: true })) }),
  },
  getAccount: {
    method: 'GET',
    path: '/accounts/:code',
    summary: 'One account, group or class, with its balance',
    access: MAY_SEE_BOOKS,
    params: z.object({ code: Id }),
    reply: Account,
  },
  getAccountStatement: {
    method: 'GET',
    path: '/accounts/:code/lines',
    summary: "An account's lines with a running balance",
    access: MAY_SEE_BOOKS,
    params: z.object({ code: Id }),
    query: StatementQuery,
    reply: Statement,
  },
  getPartyStatement: {
    method: 'GET',
    path: '/parties/:id/statement',
    summary: "A party's lines in accounts 120 and 320, with a running balance",
    access: MAY_SEE_BALANCES,
    params: ById,
    query: StatementQuery,
    reply: Statement,
  },
  listJournalEntries: {
    method: 'GET',
    path: '/journal-entries',
    summary:
      'Lists entries with their lines; `q` searches the description and the entry and document numbers',
    access: MAY_SEE_BOOKS,
    query: listQuery(['date'], '-date').extend(JournalFilter.shape),
    reply: pageOf(JournalEntry),
  },
  getJournalEntry: {
    method: 'GET',
    path: '/journal-entries/:id',
    summary: 'One journal entry',
    access: MAY_SEE_BOOKS,
    params: ById,
    reply: JournalEntry,
  },
});

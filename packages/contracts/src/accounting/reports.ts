import * as z from 'zod';
import { DateInput, Decimal, Id } from '../kit/fields';
import { FileBytes } from '../kit/files';
import { MAX_PAGE_SIZE, pageOf, QueryFlag } from '../kit/lists';
import { ExportQuery } from '../kit/report-table';
import { defineApi } from '../kit/routes';
import { SourceDocument } from '../products/stock';
import { AccountCode, JournalFilter, MAY_SEE_BOOKS, OrderedPeriodQuery } from './ledger';

export const TrialBalanceRow = z.object({
  code: z.string(),
  name: z.string(),
  /** The balance before `from`. All balances are debit positive. */
  opening: Decimal,
  debit: Decimal,
  credit: Decimal,
  /** The period's debit less its credit. */
  balance: Decimal,
  /** `opening` plus `balance`. */
  closing: Decimal,
});
export type TrialBalanceRow = z.infer<typeof TrialBalanceRow>;

export const TrialBalance = z
  .object({
    rows: z.array(TrialBalanceRow),
    totals: z.object({ debit: Decimal, credit: Decimal, closingDebit: Decimal, closingCredit: Decimal }),
  })
  .meta({ id: 'TrialBalance' });
export type TrialBalance = z.infer<typeof TrialBalance>;

export const TrialBalanceQuery = OrderedPeriodQuery.extend({
  /** Lists sub-accounts under their main accounts. */
  detailed: QueryFlag.optional(),
  /** With `to` on 31 December, leaves out the entries that close that year. */
  beforeClosing: QueryFlag.optional(),
});
export type TrialBalanceQuery = z.infer<typeof TrialBalanceQuery>;

const Movement = TrialBalanceRow.pick({ debit: true, credit: true, closing: true });

export const GeneralLedger = z.object({
  accounts: z.array(
    TrialBalanceRow.omit({ balance: true }).extend({
      months: z.array(Movement.extend({ month: z.string() })),
    }),
  ),
});
export type GeneralLedger = z.infer<typeof GeneralLedger>;

export const AgeingFigures = z.object({
  /** `overdue` plus `notDue`: the balance of the account. */
  total: Decimal,
  overdue: Decimal,
  /** Payments that no invoice has used yet count against this. */
  notDue: Decimal,
  days1To30: Decimal,
  days31To60: Decimal,
  days61To90: Decimal,
  over90Days: Decimal,
});
export type AgeingFigures = z.infer<typeof AgeingFigures>;

export const AgeingRow = AgeingFigures.extend({ partyId: z.string(), partyName: z.string() });
export type AgeingRow = z.infer<typeof AgeingRow>;

export const AgeingSide = z.enum(['receivable', 'payable']);
export type AgeingSide = z.infer<typeof AgeingSide>;

export const Ageing = AgeingFigures.extend({
  date: z.string(),
  /** Most overdue first. */
  rows: z.array(AgeingRow),
  partyCount: z.int(),
  next: z.string().nullable(),
}).meta({ id: 'Ageing' });
export type Ageing = z.infer<typeof Ageing>;

export const AGE_NAMES: Record<keyof AgeingFigures, string> = {
  notDue: 'Vadesi gelmemiş',
  days1To30: '1–30 gün',
  days31To60: '31–60 gün',
  days61To90: '61–90 gün',
  over90Days: '90+ gün',
  overdue: 'Vadesi geçen',
  total: 'Bakiye',
};

const AgeingQuery = z.object({ date: DateInput.optional(), side: AgeingSide.default('receivable') });

const BY_OFFSET = {
  limit: z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).default(MAX_PAGE_SIZE),
  cursor: z
    .string()
    .regex(/^\d{1,7}$/, 'Sayfa imleci geçersiz; listeyi baştan isteyin')
    .optional(),
};

export const AgeingItemsFilter = AgeingQuery.extend({
  age: AgeingFigures.keyof().default('total'),
  partyId: Id.optional(),
});

export const AgeingItem = z.object({
  id: z.string(),
  source: SourceDocument,
  date: z.string(),
  dueDate: z.string(),
  partyName: z.string(),
  /** On the report's date. An unused payment or return is negative. */
  open: Decimal,
});
export type AgeingItem = z.infer<typeof AgeingItem>;

export const AgeingItems = pageOf(AgeingItem).extend({ open: Decimal });
export type AgeingItems = z.infer<typeof AgeingItems>;

const Owed = AgeingFigures.pick({ total: true, overdue: true });

export const BooksSummary = z
  .object({
    date: z.string(),
    cash: Decimal,
    bank: Decimal,
    stock: Decimal,
    receivables: Owed,
    payables: Owed,
    /** The last six months, oldest first. */
    months: z.array(z.object({ month: z.string(), sales: Decimal, cost: Decimal, grossProfit: Decimal })),
  })
  .meta({ id: 'BooksSummary' });
export type BooksSummary = z.infer<typeof BooksSummary>;

export const bookReportsApi = defineApi('accounting', {
  getTrialBalance: {
    method: 'GET',
    path: '/trial-balance',
    summary: 'The trial balance (mizan) by three-digit account',
    access: MAY_SEE_BOOKS,
    query: TrialBalanceQuery,
    reply: TrialBalance,
  },
  getGeneralLedger: {
    method: 'GET',
    path: '/general-ledger',
    summary: 'The general ledger (defter-i kebir): each main account month by month',
    access: MAY_SEE_BOOKS,
    query: OrderedPeriodQuery,
    reply: GeneralLedger,
  },
  getAgeing: {
    method: 'GET',
    path: '/ageing',
    summary: 'Receivables, or payables, by days overdue as they stood on a date (today unless given)',
    access: MAY_SEE_BOOKS,
    query: AgeingQuery.extend(BY_OFFSET),
    reply: Ageing,
  },
  listAgeingItems: {
    method: 'GET',
    path: '/ageing/items',
    summary: 'The documents behind a figure of the ageing, oldest due first',
    access: MAY_SEE_BOOKS,
    query: AgeingItemsFilter.extend(BY_OFFSET),
    reply: AgeingItems,
  },
  getBooksSummary: {
    method: 'GET',
    path: '/summary',
    summary: "Today's key figures",
    access: MAY_SEE_BOOKS,
    reply: BooksSummary,
  },
});

const FILE = { method: 'GET', access: MAY_SEE_BOOKS, reply: FileBytes } as const;

export const bookExportsApi = defineApi('accounting', {
  exportTrialBalance: {
    ...FILE,
    path: '/trial-balance/export',
    summary: 'The trial balance as a file',
    query: TrialBalanceQuery.extend(ExportQuery.shape),
  },
  exportJournal: {
    ...FILE,
    path: '/journal/export',
    summary: 'The journal (yevmiye defteri) as a file',
    query: JournalFilter.extend(ExportQuery.shape),
  },
  exportGeneralLedger: {
    ...FILE,
    path: '/general-ledger/export',
    summary: "Every line by main account as a file, or one account's lines (muavin)",
    query: OrderedPeriodQuery.extend({ ...ExportQuery.shape, account: AccountCode.optional() }),
  },
  exportAgeing: {
    ...FILE,
    path: '/ageing/export',
    summary: 'The ageing of every party as a file',
    query: ExportQuery.extend(AgeingQuery.shape),
  },
});

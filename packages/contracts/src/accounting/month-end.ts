import * as z from 'zod';
import { allOf } from '../kit/access';
import { Decimal, MonthInput, Timestamp } from '../kit/fields';
import { FileBytes } from '../kit/files';
import { defineApi } from '../kit/routes';
import { JournalLine, MAY_SEE_BOOKS, PeriodQuery } from './ledger';
import { Finding, Reconciliation } from './reconciliation';

export const YearInput = z.string().regex(/^20([0-8]\d|9[0-8])$/, 'Yıl 2000 ile 2098 arasında olmalıdır');

export const Closure = z.object({ at: Timestamp, by: z.string().nullable() });
export type Closure = z.infer<typeof Closure>;

export const MonthState = z.object({
  month: z.string(),
  state: z.enum(['closed', 'open', 'future']),
  hasPostings: z.boolean(),
  /** Null also for an empty month that closed along with a later one. */
  closure: Closure.nullable(),
});
export type MonthState = z.infer<typeof MonthState>;

export const ClosingCalendar = z.object({
  lockedThrough: z.string().nullable(),
  /** The first open month with postings, or else the first that is open. Never a future one. */
  next: z.string(),
  /** The year asked for, or that of `next`. */
  year: z.string(),
  isYearClosed: z.boolean(),
  months: z.array(MonthState),
});
export type ClosingCalendar = z.infer<typeof ClosingCalendar>;

/** Each practical check in words: when it passes, and when it does not. */
export const REMINDERS = {
  'uninvoiced-deliveries': {
    title: 'Faturası kesilmemiş irsaliye yok',
    warning: 'Faturası kesilmemiş irsaliyeler',
  },
  'uninvoiced-receipts': {
    title: 'Faturası gelmemiş mal kabulü yok',
    warning: 'Faturası gelmemiş mal kabulleri',
  },
  drafts: { title: 'Taslakta kalan belge yok', warning: 'Taslakta kalan belgeler' },
  'negative-cash': { title: 'Kasa hiçbir gün eksiye düşmemiş', warning: 'Kasa eksiye düşmüş' },
  'bank-lines': {
    title: 'Eşleşmeyi bekleyen banka hareketi yok',
    warning: 'Eşleşmeyi bekleyen banka hareketleri',
  },
  'asset-register': {
    title: 'Sabit kıymet kartları defterle aynı',
    warning: 'Sabit kıymet kartları defterle tutmuyor',
  },
  'opening-balances': {
    title: 'Açılış bakiyelerinde fark yok',
    warning: 'Açılış bakiyeleri mizanla tutmuyor',
  },
} as const;
export type ReminderName = keyof typeof REMINDERS;

/** A practical check. One that fails warns, but does not stop a close. */
export const Reminder = z.object({
  name: z.enum(Object.keys(REMINDERS) as ReminderName[]),
  title: z.string(),
  warning: z.string(),
  ok: z.boolean(),
  count: z.int(),
  /** The first 20 of `count`. */
  problems: z.array(Finding),
});
export type Reminder = z.infer<typeof Reminder>;

export const MonthReview = Reconciliation.extend({ reminders: z.array(Reminder) }).meta({
  id: 'MonthReview',
});
export type MonthReview = z.infer<typeof MonthReview>;

export const ProposedLine = JournalLine.pick({ account: true, accountName: true, debit: true, credit: true });
export type ProposedLine = z.infer<typeof ProposedLine>;

export const EntryReference = z.object({ id: z.string(), number: z.string(), total: Decimal });

export const ProposalKind = z.enum(['depreciation', 'revaluation', 'vat-offset']);
export type ProposalKind = z.infer<typeof ProposalKind>;

export const Proposal = z.object({
  kind: ProposalKind,
  /** What is still to post. None once the month is up to date. */
  lines: z.array(ProposedLine),
  total: Decimal,
  /** What it comes to, in a Turkish sentence. */
  outcome: z.string().nullable(),
  /** Why it cannot be posted yet, in Turkish. */
  obstacle: z.string().nullable(),
  posted: z.array(EntryReference),
});
export type Proposal = z.infer<typeof Proposal>;

export const MonthEntries = z
  .object({
    proposals: z.array(Proposal),
    /** The month as it is booked: net sales, all else in classes 6 and 7 (net, debit positive), and what is left. */
    figures: z.object({ sales: Decimal, costs: Decimal, result: Decimal }),
  })
  .meta({ id: 'MonthEntries' });
export type MonthEntries = z.infer<typeof MonthEntries>;

const ofMonth = { method: 'GET', access: MAY_SEE_BOOKS, params: z.object({ month: MonthInput }) } as const;

export const monthEndApi = defineApi('accounting', {
  getClosingCalendar: {
    method: 'GET',
    path: '/closing-calendar',
    summary: "A year's months with their states, and the month to close next",
    access: MAY_SEE_BOOKS,
    query: z.object({ year: YearInput.optional() }),
    reply: ClosingCalendar,
  },
  reviewMonth: {
    ...ofMonth,
    path: '/periods/:month/review',
    summary: "Every invariant as of the month's last day, and the practical checks",
    reply: MonthReview,
  },
  getMonthEntries: {
    ...ofMonth,
    path: '/periods/:month/entries',
    summary: 'The depreciation, revaluation and KDV offset that the month still needs, and those it has',
    reply: MonthEntries,
  },
  postMonthEntries: {
    ...ofMonth,
    method: 'POST',
    path: '/periods/:month/entries',
    summary:
      'Posts the proposed entries, or those of some kinds. Safe to repeat: only a difference is posted',
    access: allOf('accounting:view', 'accounting:edit'),
    body: z.strictObject({ kinds: z.array(ProposalKind).min(1).max(3).optional() }),
    reply: MonthEntries,
  },
  downloadPack: {
    ...ofMonth,
    path: '/periods/:month/pack',
    summary: "The accountant's pack of a closed month, as a ZIP",
    reply: FileBytes,
  },
  downloadHledger: {
    method: 'GET',
    path: '/exports/hledger',
    summary: "The journal in hledger's plain-text format; with `from`, it starts with the balances before",
    access: MAY_SEE_BOOKS,
    query: PeriodQuery.refine(({ from, to }) => !from || !to || from <= to, {
      error: 'Bitiş tarihi başlangıçtan önce olamaz',
      path: ['to'],
    }),
    reply: FileBytes,
  },
});

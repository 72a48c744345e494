import * as z from 'zod';
import {
  ById,
  DateInput,
  Decimal,
  Done,
  Id,
  optional,
  PercentInput,
  PositiveMoneyInput,
  text,
  Timestamp,
} from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { SourceDocument } from '../products/stock';
import { AccountCode, MAY_SEE_BOOKS, PeriodQuery } from './ledger';
import { MAY_CORRECT_MONEY, MAY_MOVE_MONEY } from './money-accounts';
import { RateInput } from './rates';

export const MAX_LINKED_LINES = 200;

export const BankLineState = z.enum(['open', 'matched', 'ignored']);
export type BankLineState = z.infer<typeof BankLineState>;

/** The line's own date unless given, as it must be when that month is closed. */
const date = optional(DateInput);
/** For a foreign account; the stored rate unless given. */
const exchangeRate = optional(RateInput);

/** What a statement's line is. All but `booked` and `ignore` enter it into the books. */
export const BankDecision = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({
      kind: z.literal('booked'),
      /** Lines of the bank's ledger account, which together come to its amount. */
      lineIds: z.array(Id).min(1, 'Defterden en az bir kayıt seçin').max(MAX_LINKED_LINES),
    }),
    z.strictObject({
      kind: z.literal('party'),
      partyId: text(100, 'Cari seçiniz'),
      /** Settled in this order; those that are due first unless given. */
      documentIds: z.array(Id).max(MAX_LINKED_LINES).optional(),
      date,
      exchangeRate,
    }),
    z.strictObject({ kind: z.literal('cheque'), chequeId: Id, date }),
    z.strictObject({
      kind: z.literal('transfer'),
      accountId: text(100, 'Karşı hesabı seçiniz'),
      /** What left or entered the other account, when its currency is another. */
      otherAmount: optional(PositiveMoneyInput),
      date,
      exchangeRate,
    }),
    z.strictObject({ kind: z.literal('expense'), expenseAccount: AccountCode, vatRate: PercentInput, date }),
    z.strictObject({ kind: z.literal('account'), account: AccountCode, date, exchangeRate }),
    z.strictObject({ kind: z.literal('ignore') }),
  ],
  'İşlem türü booked, party, cheque, transfer, expense, account ya da ignore olmalıdır',
);
export type BankDecision = z.infer<typeof BankDecision>;

export const MATCH_REASON_NAMES = {
  amount: 'Tutar',
  date: 'Tarih',
  iban: 'IBAN',
  'tax-number': 'Vergi no',
  name: 'Unvan',
  number: 'Belge no',
  earlier: 'Önceki seçiminiz',
  wording: 'Açıklama',
} as const;
export type MatchReason = keyof typeof MATCH_REASON_NAMES;

export const BankSuggestion = z.object({
  /** Confirm it by sending this back. */
  decision: BankDecision,
  /** Whom or what it concerns, and the documents if any. */
  title: z.string(),
  detail: z.string().nullable(),
  reasons: z.array(z.enum(Object.keys(MATCH_REASON_NAMES) as MatchReason[])),
  /** Nothing else fits, and the evidence is more than an amount or a name alone. */
  isSure: z.boolean(),
});
export type BankSuggestion = z.infer<typeof BankSuggestion>;

/** A line of the bank's ledger account. Like every amount here, it is in the account's currency, and positive coming in. */
export const BookedLine = z.object({
  id: z.string(),
  date: z.string(),
  amount: Decimal,
  description: z.string(),
  source: SourceDocument,
});
export type BookedLine = z.infer<typeof BookedLine>;

export const BankLine = z
  .object({
    id: z.string(),
    date: z.string(),
    description: z.string(),
    reference: z.string().nullable(),
    amount: Decimal,
    state: BankLineState,
    booked: z.array(BookedLine),
    /** Its match made the entry, so undoing it reverses the entry too. */
    isEntered: z.boolean(),
    suggestion: BankSuggestion.nullable(),
  })
  .meta({ id: 'BankLine' });
export type BankLine = z.infer<typeof BankLine>;

export const BankStatement = z
  .object({
    id: z.string(),
    fileName: z.string(),
    from: z.string(),
    to: z.string(),
    /** Null when the file has no balances. */
    closing: Decimal.nullable(),
    /** Its lines that no earlier statement had. */
    added: z.int(),
    createdAt: Timestamp,
  })
  .meta({ id: 'BankStatement' });
export type BankStatement = z.infer<typeof BankStatement>;

/** `bank` = `books` + `unmatched` + `ignored` − `notAtBank` + `timing` + `unexplained`, at the end of `date`. */
export const BankBalanceCheck = z.object({
  date: z.string(),
  bank: Decimal,
  books: Decimal,
  unmatched: Decimal,
  ignored: Decimal,
  /** In the books since the first statement's first day, and matched to no line. */
  notAtBank: Decimal,
  /** Matched, but only one of the two is dated by then. */
  timing: Decimal,
  /** A wrong opening balance, or a statement missing in between. */
  unexplained: Decimal,
});
export type BankBalanceCheck = z.infer<typeof BankBalanceCheck>;

export const bankStatementsApi = defineApi('accounting', {
  getBankStanding: {
    method: 'GET',
    path: '/money-accounts/:id/bank-standing',
    summary: "A bank account's latest closing balance against its books, with the difference explained",
    access: MAY_SEE_BOOKS,
    params: ById,
    reply: z.object({ statements: z.int(), check: BankBalanceCheck.nullable() }),
  },
  listBankStatements: {
    method: 'GET',
    path: '/money-accounts/:id/bank-statements',
    summary: 'The statements that were imported into a bank account',
    access: MAY_SEE_BOOKS,
    params: ById,
    query: listQuery(['createdAt'], '-createdAt').omit({ q: true }),
    reply: pageOf(BankStatement),
  },
  deleteBankStatement: {
    method: 'DELETE',
    path: '/bank-statements/:id',
    summary: 'Removes a statement with the lines that it added, if none of them is matched',
    access: MAY_CORRECT_MONEY,
    params: ById,
    reply: Done,
  },
  listBankLines: {
    method: 'GET',
    path: '/money-accounts/:id/bank-lines',
    summary: "A bank account's statement lines in one state, the open ones with a suggested match",
    access: MAY_SEE_BOOKS,
    params: ById,
    query: listQuery(['date'], 'date').extend({ ...PeriodQuery.shape, state: BankLineState.default('open') }),
    reply: pageOf(BankLine),
  },
  listMatchCandidates: {
    method: 'GET',
    path: '/bank-lines/:id/candidates',
    summary: "The unmatched movements in the books around a line's date, likeliest first",
    access: MAY_SEE_BOOKS,
    params: ById,
    reply: z.object({ items: z.array(BookedLine) }),
  },
  matchBankLine: {
    method: 'POST',
    path: '/bank-lines/:id/match',
    summary: 'Links a line to movements in the books, enters it as a new one, or ignores it',
    access: MAY_MOVE_MONEY,
    params: ById,
    body: BankDecision,
    reply: BankLine,
  },
  unmatchBankLine: {
    method: 'POST',
    path: '/bank-lines/:id/unmatch',
    summary: 'Opens a line again, and reverses on its own date any entry that its match made',
    access: MAY_CORRECT_MONEY,
    params: ById,
    reply: BankLine,
  },
});

import { CURRENCY_CODES } from '@ta/domain';
import * as z from 'zod';
import { allOf, anyOf } from '../kit/access';
import { ById, DateInput, Decimal, IbanInput, optional, PositiveMoneyInput, text } from '../kit/fields';
import { listQuery } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAY_SEE_BOOKS, PeriodQuery, Statement } from './ledger';
import { RateInput } from './rates';

export const MoneyAccountKind = z.enum(
  ['cash', 'bank', 'pos'],
  'Hesap türü kasa (cash), banka (bank) ya da POS (pos) olmalıdır',
);
export type MoneyAccountKind = z.infer<typeof MoneyAccountKind>;

export const MONEY_ACCOUNT_KIND_NAMES: Record<MoneyAccountKind, string> = {
  cash: 'Kasa',
  bank: 'Banka',
  pos: 'POS',
};

export const MoneyCurrency = z.enum(
  CURRENCY_CODES,
  `Para birimi şunlardan biri olmalıdır: ${CURRENCY_CODES.join(', ')}`,
);

export const MAY_RECORD_PAYMENTS = anyOf('accounting:create', 'customers:edit');
export const MAY_MOVE_MONEY = allOf('accounting:view', 'accounting:create');
export const MAY_CORRECT_MONEY = allOf('accounting:view', 'accounting:edit');

/** Enough to choose an account by. */
export const MoneyAccountChoice = z.object({
  id: z.string(),
  kind: MoneyAccountKind,
  name: z.string(),
  currency: MoneyCurrency,
  /** Each kind has one, in lira, which takes whatever names no account. */
  isDefault: z.boolean(),
});
export type MoneyAccountChoice = z.infer<typeof MoneyAccountChoice>;

export const MoneyAccount = MoneyAccountChoice.extend({
  /** Its sub-account of 100, 102 or 108. */
  code: z.string(),
  iban: z.string().nullable(),
  isArchived: z.boolean(),
  /** In its own currency, and as the books have it. */
  balance: Decimal,
  balanceInLira: Decimal,
  /** How many lines of its bank statements wait to be matched. */
  unmatched: z.int(),
}).meta({ id: 'MoneyAccount' });
export type MoneyAccount = z.infer<typeof MoneyAccount>;

const Name = text(100, 'Hesap adı gereklidir');

export const MoneyAccountInput = z.strictObject({
  kind: MoneyAccountKind,
  name: Name,
  currency: MoneyCurrency.default('TRY'),
  iban: optional(IbanInput),
});
export type MoneyAccountInput = z.infer<typeof MoneyAccountInput>;

export const MoneyAccountChanges = z.strictObject({
  name: Name.optional(),
  iban: optional(IbanInput),
  isArchived: z.boolean().optional(),
});
export type MoneyAccountChanges = z.infer<typeof MoneyAccountChanges>;

export const OpeningBalanceInput = z.strictObject({
  date: DateInput,
  /** In the account's currency. */
  amount: PositiveMoneyInput,
  /** The stored rate unless given. */
  exchangeRate: optional(RateInput),
});
export type OpeningBalanceInput = z.infer<typeof OpeningBalanceInput>;

/** Takes back a payment, a transfer or an expense by an opposite entry on `date`. */
export const MoneyReversalInput = z.strictObject({
  date: DateInput,
  reason: text(300, 'İptal nedeni gereklidir'),
});
export type MoneyReversalInput = z.infer<typeof MoneyReversalInput>;

export const MoneyReversal = z.object({ date: z.string(), reason: z.string() });
export type MoneyReversal = z.infer<typeof MoneyReversal>;

export const moneyAccountsApi = defineApi('accounting', {
  listMoneyAccounts: {
    method: 'GET',
    path: '/money-accounts',
    summary: 'Every cash box, bank account and POS, with its balance',
    access: MAY_SEE_BOOKS,
    reply: z.object({
      items: z.array(MoneyAccount),
      /** What manual entries left on 100, 102 and 108 outside these accounts. */
      unassigned: Decimal,
    }),
  },
  listMoneyAccountChoices: {
    method: 'GET',
    path: '/money-account-choices',
    summary: 'The money accounts that are in use, without their balances',
    access: anyOf('accounting:view', 'accounting:create', 'customers:edit'),
    reply: z.object({ items: z.array(MoneyAccountChoice) }),
  },
  createMoneyAccount: {
    method: 'POST',
    path: '/money-accounts',
    summary: 'Opens a cash box, a bank account or a POS, with its sub-account',
    access: MAY_MOVE_MONEY,
    body: MoneyAccountInput,
    reply: MoneyAccount,
    status: 201,
  },
  getMoneyAccount: {
    method: 'GET',
    path: '/money-accounts/:id',
    summary: 'One money account, with its balance',
    access: MAY_SEE_BOOKS,
    params: ById,
    reply: MoneyAccount,
  },
  changeMoneyAccount: {
    method: 'PATCH',
    path: '/money-accounts/:id',
    summary: 'Renames a money account, or archives one that is empty and not a default',
    access: MAY_CORRECT_MONEY,
    params: ById,
    body: MoneyAccountChanges,
    reply: MoneyAccount,
  },
  setOpeningBalance: {
    method: 'POST',
    path: '/money-accounts/:id/opening',
    summary:
      'Books what the account held at the start against capital, reversing any earlier opening balance',
    access: MAY_CORRECT_MONEY,
    params: ById,
    body: OpeningBalanceInput,
    reply: MoneyAccount,
  },
  getMoneyAccountStatement: {
    method: 'GET',
    path: '/money-accounts/:id/lines',
    summary: "A money account's lines in its own currency, with a running balance",
    access: MAY_SEE_BOOKS,
    params: ById,
    query: listQuery(['date'], '-date').omit({ q: true }).extend(PeriodQuery.shape),
    reply: Statement,
  },
  checkMoneyAccount: {
    method: 'GET',
    path: '/money-accounts/:id/check',
    summary: 'Refuses an account that cannot take a payment made while issuing',
    access: 'internal',
    params: ById,
    query: z.object({ kind: MoneyAccountKind, currency: MoneyCurrency }),
    reply: MoneyAccountChoice,
  },
});

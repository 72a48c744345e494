import * as z from 'zod';
import { ById, DateInput, Decimal, MoneyInput, optional, PositiveMoneyInput, text } from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAY_SEE_BOOKS, PeriodQuery } from './ledger';
import {
  MAY_CORRECT_MONEY,
  MAY_MOVE_MONEY,
  MoneyCurrency,
  MoneyReversal,
  MoneyReversalInput,
} from './money-accounts';
import { RateInput } from './rates';

export const MoneyTransferInput = z.strictObject({
  date: DateInput,
  fromId: text(100, 'Paranın çıktığı hesabı seçiniz'),
  toId: text(100, 'Paranın girdiği hesabı seçiniz'),
  /** All that leaves the first account, in its currency. */
  amount: PositiveMoneyInput,
  /** The part of `amount` that the bank keeps. */
  commission: optional(MoneyInput),
  /** What arrives. Required between two currencies, and refused otherwise. */
  received: optional(PositiveMoneyInput),
  /** Of the first account's currency, when neither account is in lira. The stored rate unless given. */
  exchangeRate: optional(RateInput),
  note: optional(text(300)),
});
export type MoneyTransferInput = z.infer<typeof MoneyTransferInput>;

const TransferEnd = z.object({
  accountId: z.string(),
  name: z.string(),
  currency: MoneyCurrency,
  amount: Decimal,
});

export const MoneyTransfer = z
  .object({
    id: z.string(),
    number: z.string(),
    date: z.string(),
    from: TransferEnd,
    to: TransferEnd,
    /** In the first account's currency. */
    commission: Decimal,
    note: z.string().nullable(),
    reversal: MoneyReversal.nullable(),
  })
  .meta({ id: 'MoneyTransfer' });
export type MoneyTransfer = z.infer<typeof MoneyTransfer>;

export const moneyTransfersApi = defineApi('accounting', {
  createMoneyTransfer: {
    method: 'POST',
    path: '/transfers',
    summary:
      'Moves money between two accounts (virman), less any commission, exchanging it if their currencies differ',
    access: MAY_MOVE_MONEY,
    body: MoneyTransferInput,
    reply: MoneyTransfer,
    status: 201,
  },
  listMoneyTransfers: {
    method: 'GET',
    path: '/transfers',
    summary: 'Lists transfers; `q` searches number, accounts and note',
    access: MAY_SEE_BOOKS,
    query: listQuery(['date'], '-date').extend(PeriodQuery.shape),
    reply: pageOf(MoneyTransfer),
  },
  getMoneyTransfer: {
    method: 'GET',
    path: '/transfers/:id',
    summary: 'One transfer',
    access: MAY_SEE_BOOKS,
    params: ById,
    reply: MoneyTransfer,
  },
  reverseMoneyTransfer: {
    method: 'POST',
    path: '/transfers/:id/reverse',
    summary: 'Takes a transfer back by an opposite entry',
    access: MAY_CORRECT_MONEY,
    params: ById,
    body: MoneyReversalInput,
    reply: MoneyTransfer,
  },
});

import * as z from 'zod';
import { defineEvent } from '../kit/events';
import { ById, DateInput, Decimal, Id, optional, PositiveMoneyInput, text, Timestamp } from '../kit/fields';
import { listQuery, MAX_PAGE_SIZE, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { SourceDocument } from '../products/stock';
import { MAY_SEE_BALANCES } from './balances';
import { Cheque, ChequeInput } from './cheques';
import { MAY_SEE_BOOKS, PeriodQuery } from './ledger';
import {
  MAY_CORRECT_MONEY,
  MAY_RECORD_PAYMENTS,
  MoneyCurrency,
  MoneyReversal,
  MoneyReversalInput,
} from './money-accounts';
import { PaymentDirection, Settlement } from './open-items';
import { RateInput } from './rates';

export const PaymentMethod = z.enum(
  ['cash', 'bank', 'pos', 'cheque', 'note'],
  'Ödeme şekli nakit (cash), banka (bank), POS (pos), çek (cheque) ya da senet (note) olmalıdır',
);
export type PaymentMethod = z.infer<typeof PaymentMethod>;

export const PAYMENT_DIRECTION_NAMES: Record<PaymentDirection, string> = { in: 'Tahsilat', out: 'Ödeme' };
export const PAYMENT_METHOD_NAMES: Record<PaymentMethod, string> = {
  cash: 'Nakit',
  bank: 'Banka',
  pos: 'Kart (POS)',
  cheque: 'Çek',
  note: 'Senet',
};

/** The open documents that money is to settle, and how much of each. Whatever is left stays as credit. */
export const AllocationsInput = z
  .array(z.strictObject({ documentId: Id, amount: PositiveMoneyInput }))
  .max(MAX_PAGE_SIZE, `Bir işlemde en fazla ${MAX_PAGE_SIZE} belge seçilebilir`);
export type AllocationsInput = z.infer<typeof AllocationsInput>;

export const PaymentInput = z.strictObject({
  direction: PaymentDirection,
  partyId: text(100, 'Cari seçiniz'),
  date: DateInput,
  /** In `currency`, as are the allocations. */
  amount: PositiveMoneyInput,
  /** The account's kind unless given, or else cash. */
  method: PaymentMethod.optional(),
  /** The method's default money account unless given. */
  accountId: optional(Id),
  /** The account's unless given. Foreign money can go through a lira account, at `exchangeRate`. */
  currency: MoneyCurrency.optional(),
  /** The stored rate of the date unless given. */
  exchangeRate: optional(RateInput),
  /** With the methods `cheque` and `note`. Paid out, it is the company's own. */
  cheque: ChequeInput.optional(),
  /** Oldest due first unless given. */
  allocations: AllocationsInput.optional(),
  note: optional(text(300)),
});
export type PaymentInput = z.infer<typeof PaymentInput>;

export const PaymentSummary = z.object({
  id: z.string(),
  number: z.string(),
  direction: PaymentDirection,
  partyId: z.string(),
  partyName: z.string(),
  date: z.string(),
  /** In lira. */
  amount: Decimal,
  foreign: z.object({ currency: MoneyCurrency, amount: Decimal, exchangeRate: Decimal }).nullable(),
  method: PaymentMethod,
  /** Null for a cheque or a note. */
  accountId: z.string().nullable(),
  /** Also set when its cheque or note bounced or went back. */
  reversal: MoneyReversal.nullable(),
  note: z.string().nullable(),
  createdAt: Timestamp,
});
export type PaymentSummary = z.infer<typeof PaymentSummary>;

/** One KDV rate of the kur farkı invoice that a payment calls for. Whoever gains issues it. */
export const ExchangeVat = z.object({
  source: SourceDocument,
  isGain: z.boolean(),
  rate: Decimal,
  base: Decimal,
  vat: Decimal,
});
export type ExchangeVat = z.infer<typeof ExchangeVat>;

export const Payment = PaymentSummary.extend({
  /** What it has settled so far. */
  allocations: z.array(Settlement),
  /** The rest, which stays as credit until a later invoice uses it. */
  unallocated: Decimal,
  accountName: z.string().nullable(),
  cheque: Cheque.nullable(),
  exchangeVat: z.array(ExchangeVat),
}).meta({ id: 'Payment' });
export type Payment = z.infer<typeof Payment>;

export const PaymentRecorded = defineEvent('accounting', 'payment.recorded', PaymentSummary);
export const PaymentReversed = defineEvent('accounting', 'payment.reversed', PaymentSummary);

export const paymentsApi = defineApi('accounting', {
  createPayment: {
    method: 'POST',
    path: '/payments',
    summary:
      'Records money received or paid, and settles the chosen documents or else those that are due first',
    access: MAY_RECORD_PAYMENTS,
    body: PaymentInput,
    reply: Payment,
    status: 201,
  },
  allocatePayment: {
    method: 'POST',
    path: '/payments/:id/allocate',
    summary: "Sets what is left of a payment against the party's open documents, oldest due first",
    access: MAY_RECORD_PAYMENTS,
    params: ById,
    reply: Payment,
  },
  reversePayment: {
    method: 'POST',
    path: '/payments/:id/reverse',
    summary: 'Takes a payment back by an opposite entry, which opens again what it had settled',
    access: MAY_CORRECT_MONEY,
    params: ById,
    body: MoneyReversalInput,
    reply: Payment,
  },
  listPayments: {
    method: 'GET',
    path: '/payments',
    summary:
      'Lists collections and payments; `q` searches number, party and note. The totals leave out reversed ones',
    access: MAY_SEE_BOOKS,
    query: listQuery(['date', 'amount'], '-date').extend({
      ...PeriodQuery.shape,
      direction: PaymentDirection.optional(),
      method: PaymentMethod.optional(),
      partyId: Id.optional(),
    }),
    reply: pageOf(PaymentSummary).extend({ totals: z.object({ in: Decimal, out: Decimal }) }),
  },
  getPayment: {
    method: 'GET',
    path: '/payments/:id',
    summary: 'One payment, with what it settled',
    access: MAY_SEE_BALANCES,
    params: ById,
    reply: Payment,
  },
});

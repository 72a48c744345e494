import type { MoneyReversal, Payment, PaymentDirection, PaymentMethod, PaymentSummary } from '@ta/contracts';
import { abs, money, sumBy, unitPrice, type CurrencyCode } from '@ta/domain';
import { defineModel, field, Totals, type Reader, type RecordOf } from '@ta/service-kit';
import { Cheques, presentCheque } from '../cheques/cheque.model';
import { exchangeVatOf } from '../currency/exchange-vat';
import { MoneyAccounts } from '../money-accounts/money-account.model';
import { NOT_A_REVERSAL, OpenItems, presentSettlements } from '../open-items/open-item.model';

export const Payments = defineModel(
  'payments',
  {
    number: field.text(),
    direction: field.text<PaymentDirection>(),
    partyId: field.text(),
    partyName: field.text(),
    date: field.text(),
    /** In lira. */
    amount: field.scaled(),
    foreign: field.nullable(
      field.object({
        currency: field.text<CurrencyCode>(),
        amount: field.scaled(),
        rate: field.scaled(unitPrice),
      }),
    ),
    method: field.text<PaymentMethod>(),
    /** It has one of these two. An endorsement names the cheque or note that it passed on. */
    accountId: field.nullable(field.text()),
    chequeId: field.nullable(field.text()),
    reversal: field.json<MoneyReversal | null>(),
    note: field.nullable(field.text()),
    words: field.list(field.text()),
    createdAt: field.moment(),
  },
  [[{ date: 1, _id: 1 }], [{ amount: 1, _id: 1 }], [{ partyId: 1, date: 1, _id: 1 }], [{ words: 1 }]],
);

export type PaymentRecord = RecordOf<typeof Payments>;

export const PaymentTotals = new Totals(Payments, 'paymentTotals', {
  by: ['direction', 'method', 'reversal.date'],
  sums: { amount: 'amount' },
  dated: 'date',
});

export function summarisePayment(payment: PaymentRecord): PaymentSummary {
  const { _id: id, number, direction, partyId, partyName, date, method, accountId, note, reversal } = payment;
  const [amount, createdAt] = [money.format(payment.amount), payment.createdAt.toISOString()];
  const foreign = payment.foreign && {
    currency: payment.foreign.currency,
    amount: money.format(payment.foreign.amount),
    exchangeRate: unitPrice.format(payment.foreign.rate),
  };
  return {
    id,
    number,
    direction,
    partyId,
    partyName,
    date,
    amount,
    foreign,
    method,
    accountId,
    note,
    reversal,
    createdAt,
  };
}

export async function presentPayment(reader: Reader, payment: PaymentRecord): Promise<Payment> {
  const items = await reader
    .db(OpenItems)
    .find({ 'source.id': payment._id, ...NOT_A_REVERSAL }, { sort: { _id: 1 } });
  const cheque = payment.chequeId ? await reader.db(Cheques).findById(payment.chequeId) : null;
  const account = payment.accountId ? await reader.db(MoneyAccounts).findById(payment.accountId) : null;
  return {
    ...summarisePayment(payment),
    allocations: items.flatMap(presentSettlements),
    unallocated: money.format(abs(sumBy(items, (item) => item.open))),
    accountName: account?.name ?? null,
    cheque: cheque && presentCheque(cheque),
    exchangeVat: await exchangeVatOf(reader, items),
  };
}

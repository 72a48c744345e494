import type { Payment, PaymentDirection, PaymentMethod, PaymentSummary } from '@ta/contracts';
import { abs, money, sumBy } from '@ta/domain';
import { defineModel, field, type Reader, type RecordOf } from '@ta/service-kit';
import { Cheques, presentCheque } from '../cheques/cheque.model';
import { NOT_A_REVERSAL, OpenItems, presentSettlements } from '../open-items/open-item.model';

export const Payments = defineModel(
  'payments',
  {
    number: field.text(),
    direction: field.text<PaymentDirection>(),
    partyId: field.text(),
    partyName: field.text(),
    date: field.text(),
    amount: field.scaled(),
    method: field.text<PaymentMethod>(),
    note: field.nullable(field.text()),
    words: field.list(field.text()),
    createdAt: field.moment(),
  },
  [[{ date: 1, _id: 1 }], [{ amount: 1, _id: 1 }], [{ partyId: 1, date: 1, _id: 1 }], [{ words: 1 }]],
);

export type PaymentRecord = RecordOf<typeof Payments>;

export function summarisePayment(payment: PaymentRecord): PaymentSummary {
  const { _id: id, number, direction, partyId, partyName, date, method, note } = payment;
  const [amount, createdAt] = [money.format(payment.amount), payment.createdAt.toISOString()];
  return { id, number, direction, partyId, partyName, date, amount, method, note, createdAt };
}

export async function presentPayment(reader: Reader, payment: PaymentRecord): Promise<Payment> {
  const items = await reader
    .db(OpenItems)
    .find({ 'source.id': payment._id, ...NOT_A_REVERSAL }, { sort: { _id: 1 } });
  const cheque = payment.method === 'cheque' ? await reader.db(Cheques).findById(payment._id) : null;
  return {
    ...summarisePayment(payment),
    allocations: items.flatMap(presentSettlements),
    unallocated: money.format(abs(sumBy(items, (item) => item.open))),
    cheque: cheque && presentCheque(cheque),
  };
}

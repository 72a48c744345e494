import { PaymentReversed, type EntryKind, type MoneyReversal } from '@ta/contracts';
import type { Transaction } from '@ta/service-kit';
import { reverseRecord } from '../money-accounts/reverse';
import { ENTRY_KIND_OF } from './payment-rules';
import { Payments, PaymentTotals, summarisePayment, type PaymentRecord } from './payment.model';

/** Posts a payment's opposite, which opens its documents again and takes back its exchange differences. */
export async function undoPayment(
  tx: Transaction,
  id: string,
  reversal: MoneyReversal,
  kind?: EntryKind,
): Promise<PaymentRecord> {
  const payment = await tx.db(Payments).get(id, 'Ödeme kaydı');
  await reverseRecord(tx, payment, ENTRY_KIND_OF[payment.direction], reversal, kind);
  await tx.db(Payments).update({ _id: id }, { $set: { reversal } });
  const reversed = { ...payment, reversal };
  await PaymentTotals.add(tx, [reversed], [payment]);
  tx.emit(PaymentReversed, summarisePayment(reversed));
  return reversed;
}

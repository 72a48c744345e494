import type { MoneyReversal, Payment } from '@ta/contracts';
import type { Transaction } from '@ta/service-kit';
import { followReversal } from '../cheques/move-cheque';
import { presentPayment } from './payment.model';
import { undoPayment } from './undo-payment';

export async function reversePayment(tx: Transaction, id: string, reversal: MoneyReversal): Promise<Payment> {
  const payment = await undoPayment(tx, id, reversal);
  if (payment.chequeId) await followReversal(tx, payment.chequeId, id, reversal.date);
  tx.audit({
    action: 'payment.reversed',
    recordId: id,
    summary: `${payment.number} iptal edildi: ${reversal.reason}`,
  });
  return presentPayment(tx, payment);
}

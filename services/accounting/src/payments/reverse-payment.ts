import type { MoneyReversal, Payment } from '@ta/contracts';
import type { Context } from '@ta/service-kit';
import { followReversal } from '../cheques/move-cheque';
import { presentPayment } from './payment.model';
import { undoPayment } from './undo-payment';

export function reversePayment(ctx: Context, id: string, reversal: MoneyReversal): Promise<Payment> {
  return ctx.command(async (tx) => {
    const payment = await undoPayment(tx, id, reversal);
    if (payment.chequeId) await followReversal(tx, payment.chequeId, id, reversal.date);
    tx.audit({
      action: 'payment.reversed',
      recordId: id,
      summary: `${payment.number} iptal edildi: ${reversal.reason}`,
    });
    return presentPayment(tx, payment);
  });
}

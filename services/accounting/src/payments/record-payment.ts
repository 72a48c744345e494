import {
  PAYMENT_DIRECTION_NAMES,
  PaymentRecorded,
  type Payment,
  type PaymentDirection,
  type PaymentInput,
} from '@ta/contracts';
import { formatDocumentNumber, formatMoney, money, searchWords, yearOf } from '@ta/domain';
import { newId, nextInSequence, nullIfUnreachable, type Context } from '@ta/service-kit';
import { PartyBalances } from '../ledger/ledger.model';
import { postEntry } from '../ledger/post-entry';
import { getParty } from '../parties/party-copies';
import { paymentEntry } from './payment-rules';
import { Payments, presentPayment, summarisePayment, type PaymentRecord } from './payment.model';

const PREFIXES: Record<PaymentDirection, string> = { in: 'THS', out: 'ODM' };

export async function recordPayment(ctx: Context, input: PaymentInput): Promise<Payment> {
  const { direction, partyId, date, method, note = null } = input;
  // An invoice issued a moment ago must be among the open items. If sales is down, it uses the credit later.
  const [party] = await Promise.all([getParty(ctx, partyId), nullIfUnreachable(ctx.catchUp('sales'))]);

  return ctx.command(async (tx) => {
    const [prefix, year] = [PREFIXES[direction], yearOf(date)];
    const number = formatDocumentNumber(prefix, year, await nextInSequence(tx, `${prefix}${year}`));
    const payment: PaymentRecord = {
      _id: newId(),
      number,
      direction,
      partyId,
      partyName: party.name,
      date,
      amount: money.parse(input.amount),
      method,
      note,
      words: searchWords(number, party.name, note),
      createdAt: tx.now,
    };
    await tx.db(Payments).insert(payment);

    const stored = await tx.db(PartyBalances).find({ partyId });
    const balances = new Map(stored.map(({ account, balance }) => [account, balance]));
    await postEntry(tx, paymentEntry(payment, { roles: party.roles, balances }));

    const summary = summarisePayment(payment);
    tx.emit(PaymentRecorded, summary);
    tx.audit({
      action: 'payment.recorded',
      recordId: payment._id,
      summary: `${PAYMENT_DIRECTION_NAMES[direction]} kaydedildi: ${party.name}, ${formatMoney(summary.amount)}`,
    });
    return presentPayment(tx, payment);
  });
}

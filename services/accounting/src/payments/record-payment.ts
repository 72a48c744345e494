import {
  PAYMENT_DIRECTION_NAMES,
  PaymentRecorded,
  type Payment,
  type PaymentDirection,
  type PaymentInput,
} from '@ta/contracts';
import { formatDocumentNumber, formatMoney, money, searchWords, yearOf } from '@ta/domain';
import { newId, nextInSequence, nullIfUnreachable, type Context, type Transaction } from '@ta/service-kit';
import { checkCheque, receiveCheque } from '../cheques/receive-cheque';
import { getParty } from '../parties/party-copies';
import { checkMonthOpen } from '../periods/period-lock.model';
import { findChoices, postOldestDueFirst, postToChoices } from './allocate-payment';
import { Payments, presentPayment, summarisePayment, type PaymentRecord } from './payment.model';

const PREFIXES: Record<PaymentDirection, string> = { in: 'THS', out: 'ODM' };

export async function recordPayment(ctx: Context, input: PaymentInput): Promise<Payment> {
  const { direction, partyId, date, method, cheque, allocations, note = null } = input;
  const amount = money.parse(input.amount);
  // An invoice issued a moment ago must be among the open items. If sales is down, it uses the credit later.
  const [party] = await Promise.all([getParty(ctx, partyId), nullIfUnreachable(ctx.catchUp('sales'))]);

  return ctx.command(async (tx) => {
    await checkMonthOpen(tx, date);
    await checkCheque(tx, input);
    const choices = allocations && (await findChoices(tx, { direction, partyId, amount }, allocations));

    const facts = { direction, partyId, partyName: party.name, date, amount, method, note };
    const payment = await addPayment(tx, facts);
    if (cheque) await receiveCheque(tx, payment, cheque);
    if (choices) await postToChoices(tx, payment, { roles: party.roles, choices });
    else await postOldestDueFirst(tx, payment, party.roles);
    return presentPayment(tx, payment);
  });
}

/** Numbers, stores and announces a payment. The caller posts it. */
export async function addPayment(
  tx: Transaction,
  facts: Omit<PaymentRecord, '_id' | 'number' | 'words' | 'createdAt'>,
): Promise<PaymentRecord> {
  const { direction, date, partyName, note } = facts;
  const [prefix, year] = [PREFIXES[direction], yearOf(date)];
  const number = formatDocumentNumber(prefix, year, await nextInSequence(tx, `${prefix}${year}`));
  const words = searchWords(number, partyName, note);
  const payment = { ...facts, _id: newId(), number, words, createdAt: tx.now };
  await tx.db(Payments).insert(payment);

  const summary = summarisePayment(payment);
  tx.emit(PaymentRecorded, summary);
  tx.audit({
    action: 'payment.recorded',
    recordId: payment._id,
    summary: `${PAYMENT_DIRECTION_NAMES[direction]} kaydedildi: ${partyName}, ${formatMoney(summary.amount)}`,
  });
  return payment;
}

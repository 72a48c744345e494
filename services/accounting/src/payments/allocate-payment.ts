import type { AllocationsInput, PartyRole, Payment } from '@ta/contracts';
import { abs, formatMoney, money, sumBy, type Money } from '@ta/domain';
import { conflict, invalidField, type Context, type Reader, type Transaction } from '@ta/service-kit';
import type { Cause } from '../ledger/draft';
import { postEntry } from '../ledger/post-entry';
import { itemsOf, saveSettled, settleOldestDueFirst } from '../open-items/open-and-settle';
import { NOT_YET, OpenItems, type OpenItemRecord } from '../open-items/open-item.model';
import { settle } from '../open-items/settle';
import { checkMonthOpen } from '../periods/period-lock.model';
import { paymentEntry, SETTLING } from './payment-rules';
import { Payments, presentPayment, type PaymentRecord } from './payment.model';

/** So much of a payment is for this item. */
export interface Choice {
  item: OpenItemRecord;
  amount: Money;
}

const lira = (amount: Money): string => formatMoney(money.format(amount));

export async function postOldestDueFirst(
  tx: Transaction,
  payment: PaymentRecord,
  roles: readonly PartyRole[],
): Promise<void> {
  const { side } = SETTLING[payment.direction];
  const rows = await tx
    .db(OpenItems)
    .aggregate<{ _id: string; open: Money }>([
      { $match: { partyId: payment.partyId, closedOn: NOT_YET, side } },
      { $group: { _id: '$account', open: { $sum: '$open' } } },
    ]);
  const open = new Map(rows.map((row) => [row._id, row.open]));
  for (const item of await postEntry(tx, paymentEntry(payment, { roles, open }))) {
    await settleOldestDueFirst(tx, item);
  }
}

/** Settles the chosen items and no others. */
export async function postToChoices(
  tx: Transaction,
  payment: PaymentRecord,
  { roles, choices, cause }: { roles: readonly PartyRole[]; choices: Choice[]; cause?: Cause },
): Promise<void> {
  const open = new Map<string, Money>();
  for (const { item, amount } of choices) {
    open.set(item.account, (open.get(item.account) ?? 0n) + (item.side === 'debit' ? amount : -amount));
  }
  const parts = await postEntry(tx, paymentEntry(payment, { roles, open }), cause);
  for (const part of parts) {
    for (const { item, amount } of choices) {
      if (item.account === part.account) settle(part, item, { atMost: amount });
    }
  }
  await saveSettled(tx, [...parts, ...choices.map(({ item }) => item)]);
}

/** Checks what the user chose against what is open now. */
export async function findChoices(
  reader: Reader,
  { direction, partyId, amount: paid }: Pick<PaymentRecord, 'direction' | 'partyId' | 'amount'>,
  allocations: AllocationsInput,
): Promise<Choice[]> {
  const ids = allocations.map(({ documentId }) => documentId);
  const items = await reader
    .db(OpenItems)
    .find({ 'source.id': { $in: ids }, partyId, side: SETTLING[direction].side }, { sort: { closedOn: -1 } });

  const choices = allocations.map(({ documentId, amount: typed }, index) => {
    const path = `allocations.${index}`;
    const item = items.find(({ source }) => source.id === documentId);
    if (!item)
      throw invalidField(
        `${path}.documentId`,
        'Seçilen belge bu carinin bu işlemle kapanacak belgelerinden değil',
      );
    const { number } = item.source;
    if (ids.indexOf(documentId) < index)
      throw invalidField(`${path}.documentId`, `${number} iki kez seçilmiş`);
    const [amount, open] = [money.parse(typed), abs(item.open)];
    if (amount > open) {
      const detail = `${number} belgesinin açık tutarı ${lira(open)}; ${lira(amount)} düşülemez`;
      throw conflict('payment/above-open', detail, `${path}.amount`);
    }
    return { item, amount };
  });

  const chosen = sumBy(choices, ({ amount }) => amount);
  if (chosen > paid)
    throw invalidField('amount', `Tutar, belgelere dağıtılan ${lira(chosen)} toplamından az olamaz`);
  return choices;
}

/** Uses the credit that a payment was left with, from today. */
export async function allocatePayment(ctx: Context, id: string): Promise<Payment> {
  await ctx.freshen('sales');
  return ctx.command(async (tx) => {
    const payment = await tx.db(Payments).get(id, 'Ödeme kaydı');
    await checkMonthOpen(tx, ctx.today());
    const items = await itemsOf(tx, id);
    const left = (): Money => abs(sumBy(items, (item) => item.open));
    const before = left();
    for (const item of items) await settleOldestDueFirst(tx, item, ctx.today());
    if (left() === before) {
      const why =
        before === 0n
          ? 'Bu kaydın düşülecek tutarı kalmadı'
          : 'Carinin bu tutarla kapanacak açık belgesi yok';
      throw conflict('payment/nothing-to-allocate', why);
    }
    tx.audit({
      action: 'payment.allocated',
      recordId: id,
      summary: `${payment.number} kaydından ${lira(before - left())} açık belgelerden düşüldü`,
    });
    return presentPayment(tx, payment);
  });
}

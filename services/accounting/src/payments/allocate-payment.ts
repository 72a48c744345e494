import { ChequeKind, type AllocationsInput, type PartyRole, type Payment } from '@ta/contracts';
import { abs, formatMoney, formatMoneyIn, money, sumBy, type CurrencyCode, type Money } from '@ta/domain';
import { conflict, invalidField, type Context, type Reader, type Transaction } from '@ta/service-kit';
import { CHEQUE_ACCOUNTS } from '../cheques/cheque-rules';
import { fromLira } from '../currency/exchange';
import type { Cause, DraftLine } from '../ledger/draft';
import { postEntry } from '../ledger/post-entry';
import { getMoneyAccount } from '../money-accounts/money-account.model';
import { moneyLines } from '../money-accounts/money-lines';
import { itemsOf, saveSettled, settleOldestDueFirst } from '../open-items/open-and-settle';
import { NOT_YET, OpenItems, type OpenItemRecord } from '../open-items/open-item.model';
import { settle } from '../open-items/settle';
import { checkMonthOpen } from '../periods/period-lock.model';
import { paymentEntry, SETTLING } from './payment-rules';
import { Payments, presentPayment, type PaymentRecord } from './payment.model';

/** So much of a payment, in its own currency, is for this item. */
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
  const { direction, partyId, foreign } = payment;
  const rows = await tx
    .db(OpenItems)
    .aggregate<{ _id: { account: string; currency: CurrencyCode }; lira: Money; own: Money }>([
      { $match: { partyId, closedOn: NOT_YET, side: SETTLING[direction].side } },
      {
        $group: {
          _id: { account: '$account', currency: '$currency' },
          lira: { $sum: '$open' },
          own: { $sum: '$foreign.open' },
        },
      },
    ]);
  const open = new Map<string, Money>();
  for (const { _id, lira: booked, own } of rows) {
    const amount = !foreign
      ? booked
      : foreign.currency === _id.currency
        ? own
        : fromLira(booked, foreign.rate);
    open.set(_id.account, (open.get(_id.account) ?? 0n) + amount);
  }
  const draft = paymentEntry(payment, { roles, open }, await moneySideOf(tx, payment));
  for (const item of await postEntry(tx, draft)) await settleOldestDueFirst(tx, item);
}

/** The lines of the money account, or of the cheque or note. An endorsed paper leaves the portfolio that it came into. */
async function moneySideOf(reader: Reader, payment: PaymentRecord): Promise<DraftLine[]> {
  const { _id, direction, date, method, accountId, chequeId, foreign } = payment;
  const sign = direction === 'in' ? 1n : -1n;
  const worth = { amount: sign * (foreign ?? payment).amount, lira: sign * payment.amount };
  if (accountId) return moneyLines(reader, await getMoneyAccount(reader, accountId), date, worth);
  const account = CHEQUE_ACCOUNTS[ChequeKind.parse(method)][chequeId === _id ? direction : 'in'];
  return [{ account, amount: worth.lira }];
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
  const parts = await postEntry(
    tx,
    paymentEntry(payment, { roles, open }, await moneySideOf(tx, payment)),
    cause,
  );
  const differences = parts.flatMap((part) =>
    choices.flatMap(({ item, amount }) =>
      item.account === part.account ? settle(part, item, { atMost: amount }) : [],
    ),
  );
  await saveSettled(tx, [...parts, ...choices.map(({ item }) => item)], differences);
}

/** Checks what the user chose against what is open now. */
export async function findChoices(
  reader: Reader,
  {
    direction,
    partyId,
    amount: inLira,
    foreign,
  }: Pick<PaymentRecord, 'direction' | 'partyId' | 'amount' | 'foreign'>,
  allocations: AllocationsInput,
): Promise<Choice[]> {
  const { currency = 'TRY', amount: paid = inLira } = foreign ?? {};
  const show = (amount: Money): string => formatMoneyIn(currency, money.format(amount));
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
    if (foreign && item.currency !== currency)
      throw invalidField(`${path}.documentId`, `${number}, ${currency} cinsinden bir belge değil`);
    const [amount, open] = [money.parse(typed), abs(((foreign && item.foreign) ?? item).open)];
    if (amount > open) {
      const detail = `${number} belgesinin açık tutarı ${show(open)}; ${show(amount)} düşülemez`;
      throw conflict('payment/above-open', detail, `${path}.amount`);
    }
    return { item, amount };
  });

  const chosen = sumBy(choices, ({ amount }) => amount);
  if (chosen > paid)
    throw invalidField('amount', `Tutar, belgelere dağıtılan ${show(chosen)} toplamından az olamaz`);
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

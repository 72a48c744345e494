import type { MoneyReversal, MoneyTransfer, MoneyTransferInput } from '@ta/contracts';
import { divideHalfUp, formatMoneyIn, money, searchWords, type Money } from '@ta/domain';
import { invalidField, newId, type Reader, type Transaction } from '@ta/service-kit';
import { ACCOUNT } from '../chart/codes';
import { typedInLira } from '../currency/exchange';
import { chooseRate } from '../currency/rate.model';
import { nextNumber } from '../ledger/next-number';
import { postEntry } from '../ledger/post-entry';
import { chosenAccount, type MoneyAccountRecord } from '../money-accounts/money-account.model';
import { moneyLines, type Worth } from '../money-accounts/money-lines';
import { reverseRecord } from '../money-accounts/reverse';
import { checkMonthOpen } from '../periods/period-lock.model';
import { presentTransfer, Transfers, type TransferRecord } from './transfer.model';

export async function recordTransfer(tx: Transaction, input: MoneyTransferInput): Promise<MoneyTransfer> {
  const { date, note = null } = input;
  const [amount, commission] = [money.parse(input.amount), money.parse(input.commission ?? '0')];
  if (input.fromId === input.toId) throw invalidField('toId', 'Para, çıktığı hesaba aktarılamaz');
  if (commission >= amount) throw invalidField('commission', 'Komisyon, tutardan az olmalıdır');

  await checkMonthOpen(tx, date);
  const from = await chosenAccount(tx, input.fromId, {}, 'fromId');
  const to = await chosenAccount(tx, input.toId, {}, 'toId');
  const net = amount - commission;
  const arriving = await valueArriving(tx, { from, to, net }, input);
  const fee = divideHalfUp(arriving.lira * commission, net);
  if (fee > money.max) throw invalidField('commission', 'Komisyonun lira karşılığı çok büyük');

  const number = await nextNumber(tx, 'VRM', date);
  const words = searchWords(number, from.name, to.name, note);
  const ends = { from: endOf(from, amount), to: endOf(to, arriving.amount) };
  const transfer = { _id: newId(), number, date, ...ends, commission, note, reversal: null, words };
  await tx.db(Transfers).insert(transfer);
  const route = `${from.name} – ${to.name}`;
  await postEntry(tx, {
    kind: 'money-transfer',
    date,
    description: note ? `${route}: ${note}` : route,
    source: { type: 'money-transfer', id: transfer._id, number },
    partyId: null,
    lines: [
      ...(await moneyLines(tx, to, date, arriving)),
      { account: ACCOUNT.commissions, amount: fee },
      ...(await moneyLines(tx, from, date, { amount: -amount, lira: -arriving.lira - fee })),
    ],
  });
  tx.audit({
    action: 'money-transfer.recorded',
    recordId: transfer._id,
    summary: `Virman kaydedildi: ${route}, ${formatMoneyIn(from.currency, money.format(amount))}`,
  });
  return presentTransfer(transfer);
}

export async function reverseTransfer(
  tx: Transaction,
  id: string,
  reversal: MoneyReversal,
): Promise<MoneyTransfer> {
  const transfer = await tx.db(Transfers).get(id, 'Virman');
  await reverseRecord(tx, transfer, 'money-transfer', reversal);
  await tx.db(Transfers).update({ _id: id }, { $set: { reversal } });
  tx.audit({
    action: 'money-transfer.reversed',
    recordId: id,
    summary: `${transfer.number} iptal edildi: ${reversal.reason}`,
  });
  return presentTransfer({ ...transfer, reversal });
}

function endOf({ _id: accountId, name, currency }: MoneyAccountRecord, amount: Money): TransferRecord['to'] {
  return { accountId, name, currency, amount };
}

/** Where one account is in lira, its amount is what the transfer is worth, and no rate is needed. */
async function valueArriving(
  reader: Reader,
  { from, to, net }: { from: MoneyAccountRecord; to: MoneyAccountRecord; net: Money },
  { date, received, exchangeRate }: MoneyTransferInput,
): Promise<Worth> {
  const isExchange = from.currency !== to.currency;
  if (isExchange && !received)
    throw invalidField('received', `Hesaba giren ${to.currency} tutarı gereklidir`);
  if (!isExchange && received)
    throw invalidField('received', 'Giren tutar yalnızca para birimleri farklıysa yazılır');
  if (exchangeRate && [from.currency, to.currency].includes('TRY')) {
    throw invalidField('exchangeRate', 'Kur yalnızca iki döviz hesabı arasındaki virmanda girilir');
  }
  const amount = received ? money.parse(received) : net;
  if (to.currency === 'TRY') return { amount, lira: amount };
  return { amount, lira: typedInLira(net, await chooseRate(reader, from.currency, date, exchangeRate)) };
}

import {
  needsParty,
  needsVatRate,
  whyNotManual,
  type AllocationsInput,
  type BankDecision,
  type Party,
} from '@ta/contracts';
import { abs, min, money, type BusinessDate } from '@ta/domain';
import { invalidField, newId, notFound, PartyCopies, type Transaction } from '@ta/service-kit';
import { accountsByCode } from '../chart/account.model';
import { mainAccountOf } from '../chart/codes';
import { Cheques } from '../cheques/cheque.model';
import { applyMove } from '../cheques/move-cheque';
import { typedInLira } from '../currency/exchange';
import { chooseRate } from '../currency/rate.model';
import { enterExpense, reverseExpense } from '../expenses/record-expense';
import { MANUAL_PREFIX } from '../journal/manual-entry';
import { Entries } from '../ledger/ledger.model';
import { nextNumber } from '../ledger/next-number';
import { postEntry } from '../ledger/post-entry';
import {
  getMoneyAccount,
  MAIN_ACCOUNT_OF,
  type MoneyAccountRecord,
} from '../money-accounts/money-account.model';
import { moneyLines } from '../money-accounts/money-lines';
import { postOpposite } from '../money-accounts/reverse';
import { NOT_YET, OpenItems } from '../open-items/open-item.model';
import { enterPayment } from '../payments/record-payment';
import { reversePayment } from '../payments/reverse-payment';
import { checkMonthOpen } from '../periods/period-lock.model';
import { recordTransfer, reverseTransfer } from '../transfers/record-transfer';
import type { BankLineRecord, Booked } from './bank-line.model';

type Decision<Kind> = Extract<BankDecision, { kind: Kind }>;
export type Entering = Exclude<BankDecision, Decision<'booked' | 'ignore'>>;

interface Entry {
  account: MoneyAccountRecord;
  line: BankLineRecord;
  date: BusinessDate;
  isIn: boolean;
  /** Unsigned. */
  amount: string;
  note: string;
}

const MAX_NOTE = 200;

/** Enters a line just as its own screen would, and gives the id of the document that this made. */
export function enterLine(
  tx: Transaction,
  account: MoneyAccountRecord,
  line: BankLineRecord,
  decision: Entering,
): Promise<string> {
  const entry = {
    account,
    line,
    date: decision.date ?? line.date,
    isIn: line.amount > 0n,
    amount: money.format(abs(line.amount)),
    note: line.description.slice(0, MAX_NOTE).toWellFormed() || 'Banka hareketi',
  };
  switch (decision.kind) {
    case 'party':
      return asPayment(tx, entry, decision);
    case 'cheque':
      return asCheque(tx, entry, decision);
    case 'transfer':
      return asTransfer(tx, entry, decision);
    case 'expense':
      return asExpense(tx, entry, decision);
    case 'account':
      return asManualEntry(tx, entry, decision);
  }
}

/** Takes back what `enterLine` made, on its own date. */
export async function reverseEntered(
  tx: Transaction,
  kind: BankDecision['kind'],
  { date, source: { id } }: Booked,
): Promise<void> {
  const reversal = { date, reason: 'Ekstre eşleştirmesi geri alındı' };
  if (kind === 'party') await reversePayment(tx, id, reversal);
  if (kind === 'cheque') await applyMove(tx, id, { action: 'undo', date, endorsee: null });
  if (kind === 'transfer') await reverseTransfer(tx, id, reversal);
  if (kind === 'expense') await reverseExpense(tx, id, reversal);
  if (kind === 'account')
    await postOpposite(tx, await tx.db(Entries).get(id, 'Yevmiye fişi'), reversal, 'reversal');
}

async function asPayment(
  tx: Transaction,
  entry: Entry,
  { partyId, documentIds = [], exchangeRate }: Decision<'party'>,
): Promise<string> {
  const { account, date, isIn, amount, note } = entry;
  const party: Pick<Party, 'name' | 'roles'> | undefined = (await PartyCopies.read(tx, [partyId])).get(
    partyId,
  );
  if (!party) throw notFound('Cari');
  const allocations = await spreadOver(tx, entry, documentIds);
  const input = { partyId, date, amount, note, exchangeRate, accountId: account._id, allocations };
  return (await enterPayment(tx, { ...input, direction: isIn ? 'in' : 'out' }, party)).id;
}

/** A document that another line has settled meanwhile takes nothing. */
async function spreadOver(
  tx: Transaction,
  { account, line }: Entry,
  documentIds: string[],
): Promise<AllocationsInput | undefined> {
  const items = await tx.db(OpenItems).find({ 'source.id': { $in: documentIds }, closedOn: NOT_YET });
  let left = abs(line.amount);
  const allocations = documentIds.flatMap((documentId) => {
    const item = items.find(({ source }) => source.id === documentId);
    const open = account.currency === 'TRY' ? item?.open : item?.foreign?.open;
    const share = min(left, abs(open ?? 0n));
    left -= share;
    return share > 0n ? { documentId, amount: money.format(share) } : [];
  });
  return allocations.length > 0 ? allocations : undefined;
}

async function asCheque(
  tx: Transaction,
  { account, line, date, isIn }: Entry,
  { chequeId }: Decision<'cheque'>,
): Promise<string> {
  const cheque = await tx.db(Cheques).get(chequeId, 'Çek ya da senet');
  if (cheque.amount !== abs(line.amount))
    throw invalidField('chequeId', 'Çekin ya da senedin tutarı ekstredeki tutarla aynı değil');
  await applyMove(tx, chequeId, {
    action: isIn ? 'collect' : 'pay',
    date,
    accountId: account._id,
    endorsee: null,
  });
  return chequeId;
}

async function asTransfer(
  tx: Transaction,
  { account, date, isIn, amount, note }: Entry,
  decision: Decision<'transfer'>,
): Promise<string> {
  const other = await getMoneyAccount(tx, decision.accountId);
  const isExchange = other.currency !== account.currency;
  const otherAmount = isExchange ? decision.otherAmount : amount;
  if (!otherAmount)
    throw invalidField('otherAmount', `${other.name} hesabındaki ${other.currency} tutarı gereklidir`);
  const ends = isIn
    ? { fromId: other._id, toId: account._id, amount: otherAmount, received: amount }
    : { fromId: account._id, toId: other._id, amount, received: otherAmount };
  const received = isExchange ? ends.received : null;
  return (await recordTransfer(tx, { ...ends, received, date, note, exchangeRate: decision.exchangeRate }))
    .id;
}

async function asExpense(
  tx: Transaction,
  { account, date, isIn, amount, note }: Entry,
  { expenseAccount, vatRate }: Decision<'expense'>,
): Promise<string> {
  if (isIn) throw invalidField('kind', 'Hesaba giren para masraf olarak kaydedilemez');
  const input = { date, amount, description: note, expenseAccount, vatRate, accountId: account._id };
  return (await enterExpense(tx, input)).id;
}

function whyNotOpposite(code: string): string | null {
  if (needsParty(code)) return 'Cari hesaba yazmak için tahsilat ya da ödeme seçin';
  if (needsVatRate(code)) return 'KDV hesabına yazmak için masraf seçin ya da mahsup fişi girin';
  if (Object.values(MAIN_ACCOUNT_OF).includes(mainAccountOf(code)))
    return 'Kasa, banka ve POS hesapları için virman seçin';
  return whyNotManual(code);
}

async function asManualEntry(
  tx: Transaction,
  { account, line, date, isIn, note }: Entry,
  decision: Decision<'account'>,
): Promise<string> {
  const { account: code, exchangeRate } = decision;
  const isKnown = (await accountsByCode(tx, [code])).has(code);
  const fault = isKnown ? whyNotOpposite(code) : `${code} kodlu hesap bulunamadı`;
  if (fault) throw invalidField('account', fault);
  await checkMonthOpen(tx, date);
  const rate = await chooseRate(tx, account.currency, date, exchangeRate);
  const lira = (isIn ? 1n : -1n) * typedInLira(abs(line.amount), rate);
  const id = newId();
  await postEntry(tx, {
    id,
    kind: 'manual',
    date,
    description: note,
    source: { type: 'manual-entry', id, number: await nextNumber(tx, MANUAL_PREFIX, date) },
    partyId: null,
    lines: [
      ...(await moneyLines(tx, account, date, { amount: line.amount, lira })),
      { account: code, amount: -lira },
    ],
  });
  return id;
}

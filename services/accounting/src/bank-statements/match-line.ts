import type { BankDecision, BankLine } from '@ta/contracts';
import { formatDate, formatMoneyIn, formatMonth, money, monthOf, sumBy, type Money } from '@ta/domain';
import { conflict, nullIfUnreachable, type Context, type Reader, type Transaction } from '@ta/service-kit';
import { Entries } from '../ledger/ledger.model';
import {
  chosenAccount,
  getMoneyAccount,
  type MoneyAccountRecord,
} from '../money-accounts/money-account.model';
import { getParty } from '../parties/party-copies';
import { readLock } from '../periods/period-lock.model';
import {
  BankLines,
  getBankLine,
  isEntered,
  presentBankLine,
  UNDECIDED,
  type BankLineRecord,
  type Booked,
} from './bank-line.model';
import { findUnmatched } from './booked-lines';
import { enterLine, reverseEntered } from './enter-line';

const show = ({ currency }: MoneyAccountRecord, amount: Money): string =>
  formatMoneyIn(currency, money.format(amount));

export async function matchLine(ctx: Context, id: string, decision: BankDecision): Promise<BankLine> {
  // As for any payment: a party or an invoice made a moment ago must be known here.
  if (decision.kind === 'party')
    await Promise.all([getParty(ctx, decision.partyId), nullIfUnreachable(ctx.catchUp('sales'))]);

  return ctx.command(async (tx) => {
    const line = await getBankLine(tx, id);
    if (line.state !== 'open')
      throw conflict(
        'bank-line/decided',
        'Bu satır zaten eşleştirilmiş ya da yok sayılmış; değiştirmek için önce geri alın',
      );
    const account = await getMoneyAccount(tx, line.accountId);
    const found = await bookedFor(tx, account, line, decision);
    const booked = found.map(({ id, date, amount, description, source }) => ({
      id,
      date,
      amount,
      description,
      source,
    }));
    const state = decision.kind === 'ignore' ? 'ignored' : 'matched';
    const what = state === 'ignored' ? 'yok sayıldı' : 'eşleştirildi';
    return save(tx, account, { ...line, state, decision, decidedAt: tx.now, booked }, what);
  });
}

async function bookedFor(
  tx: Transaction,
  account: MoneyAccountRecord,
  line: BankLineRecord,
  decision: BankDecision,
): Promise<Booked[]> {
  if (decision.kind === 'ignore') return [];
  if (decision.kind === 'booked') return findChosen(tx, account, line, new Set(decision.lineIds));
  await chosenAccount(tx, account._id);
  const sourceId = await enterLine(tx, account, line, decision);
  const entries = await tx.db(Entries).find({ 'source.id': sourceId });
  return findUnmatched(tx, account, { entryId: { $in: entries.map(({ _id }) => _id) } });
}

async function findChosen(
  reader: Reader,
  account: MoneyAccountRecord,
  line: BankLineRecord,
  ids: Set<string>,
): Promise<Booked[]> {
  const chosen = await findUnmatched(reader, account, { _id: { $in: [...ids] } });
  if (chosen.length < ids.size)
    throw conflict(
      'bank-line/not-available',
      'Seçilen kayıt başka bir satırla eşleşmiş, iptal edilmiş ya da bu hesaba ait değil',
      'lineIds',
    );
  const total = sumBy(chosen, ({ amount }) => amount);
  if (total !== line.amount) {
    const detail = `Seçilen kayıtların toplamı ${show(account, total)}, ekstredeki tutar ${show(account, line.amount)}`;
    throw conflict('bank-line/other-amount', detail, 'lineIds');
  }
  return chosen;
}

export async function unmatchLine(tx: Transaction, id: string): Promise<BankLine> {
  const line = await getBankLine(tx, id);
  if (!line.decision) throw conflict('bank-line/open', 'Bu satır zaten eşleşmeyi bekliyor');
  const [entered] = isEntered(line) ? line.booked : [];
  if (entered) {
    const [{ through }, month] = [await readLock(tx), monthOf(entered.date)];
    if (through && month <= through) {
      const remedy = `${entered.source.number} kaydını kendi sayfasından, açık bir aya tarihli olarak iptal edin`;
      throw conflict('period/locked', `${formatMonth(month)} kilitli. ${remedy}; satır yeniden açılır.`);
    }
    await reverseEntered(tx, line.decision.kind, entered);
  }
  return save(tx, await getMoneyAccount(tx, line.accountId), { ...line, ...UNDECIDED }, 'yeniden açıldı');
}

async function save(
  tx: Transaction,
  account: MoneyAccountRecord,
  line: BankLineRecord,
  what: string,
): Promise<BankLine> {
  await tx.db(BankLines).save(line);
  tx.audit({
    action: `bank-line.${line.state === 'open' ? 'reopened' : line.state}`,
    recordId: line._id,
    summary: `Ekstre satırı ${what}: ${account.name}, ${formatDate(line.date)}, ${show(account, line.amount)}`,
  });
  return presentBankLine(line);
}

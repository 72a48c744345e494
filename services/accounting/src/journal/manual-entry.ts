import type { JournalEntry, ManualEntryInput, EntryReversalInput } from '@ta/contracts';
import { formatDate, formatMoney, formatPercent, money, percent, vatRatesOn } from '@ta/domain';
import {
  conflict,
  invalid,
  newId,
  nullIfUnreachable,
  PartyCopies,
  type Context,
  type Reader,
  type Transaction,
} from '@ta/service-kit';
import { accountsByCode } from '../chart/account.model';
import { mainAccountOf } from '../chart/codes';
import type { DraftLine } from '../ledger/draft';
import { Entries, Lines, type EntryRecord } from '../ledger/ledger.model';
import { nextNumber } from '../ledger/next-number';
import { postEntry } from '../ledger/post-entry';
import { balanceOf } from '../ledger/turnover';
import { faultOf, MoneyAccounts, type MoneyAccountRecord } from '../money-accounts/money-account.model';
import { itemsOf, settleOldestDueFirst, settleReversal } from '../open-items/open-and-settle';
import { OpenItems } from '../open-items/open-item.model';
import { checkMonthOpen } from '../periods/period-lock.model';
import { readEntry } from './present-entry';

export const MANUAL_PREFIX = 'MHS';
const WHAT = 'Yevmiye fişi';

/** A manual entry is its own source document, so the two share an id. */
export async function postManualEntry(ctx: Context, input: ManualEntryInput): Promise<JournalEntry> {
  const { date, description } = input;
  const partyIds = input.lines.flatMap(({ partyId }) => partyId ?? []);
  if (partyIds.length > 0) {
    // A party or an invoice made a moment ago must be known here before a line settles against it.
    await Promise.all([PartyCopies.find(ctx, partyIds), nullIfUnreachable(ctx.catchUp('sales'))]);
  }

  return ctx.command(async (tx) => {
    await checkMonthOpen(tx, date);
    await checkLines(tx, input);
    const [id, number] = [newId(), await nextNumber(tx, MANUAL_PREFIX, date)];
    const defaults = await tx.db(MoneyAccounts).find({ isDefault: true });
    const items = await postEntry(tx, {
      id,
      kind: 'manual',
      date,
      description,
      source: { type: 'manual-entry', id, number },
      partyId: null,
      lines: input.lines.map((line) => draftLineOf(line, defaults)),
    });
    // Each is read afresh, since an earlier line of this entry may have settled it.
    for (const { _id } of items) await settleOldestDueFirst(tx, await tx.db(OpenItems).get(_id, WHAT));
    return recorded(tx, 'entry.posted', id, 'Mahsup fişi kaydedildi');
  });
}

/** A bare 100, 102 or 108 means the default account of that kind, so that all money is in one of them. */
function draftLineOf(line: ManualEntryInput['lines'][number], defaults: MoneyAccountRecord[]): DraftLine {
  return {
    account: defaults.find(({ code }) => mainAccountOf(code) === line.account)?.code ?? line.account,
    amount: money.parse(line.debit ?? '0') - money.parse(line.credit ?? '0'),
    description: line.description ?? undefined,
    partyId: line.partyId,
    dueDate: line.dueDate ?? undefined,
    vatRate: line.vatRate ? percent.parse(line.vatRate) : undefined,
  };
}

/** By code, why an archived or foreign-currency account takes no typed line. */
async function barredMoneyAccounts(reader: Reader): Promise<Map<string, string | null>> {
  const accounts = await reader.db(MoneyAccounts).find();
  const whyNot = (account: MoneyAccountRecord): string | null =>
    account.currency === 'TRY'
      ? faultOf(account, {})
      : `${account.name} döviz hesabıdır; tahsilat, ödeme ya da virman girin`;
  return new Map(accounts.map((account) => [account.code, whyNot(account)]));
}

async function checkLines(reader: Reader, { date, lines }: ManualEntryInput): Promise<void> {
  const chart = await accountsByCode(
    reader,
    lines.map(({ account }) => account),
  );
  const parties = await PartyCopies.read(
    reader,
    lines.flatMap(({ partyId }) => partyId ?? []),
  );
  const barred = await barredMoneyAccounts(reader);
  const errors = lines.flatMap(({ account, partyId, dueDate, vatRate }, index) => {
    const rate = vatRate && percent.format(percent.parse(vatRate));
    const faults = {
      account: chart.has(account) ? barred.get(account) : `${account} kodlu hesap bulunamadı`,
      partyId: partyId && !parties.has(partyId) && 'Cari bulunamadı',
      dueDate: dueDate && dueDate < date && 'Vade, fiş tarihinden önce olamaz',
      vatRate:
        rate &&
        !vatRatesOn(date).includes(rate) &&
        `${formatPercent(rate)} KDV oranı bu tarihte geçerli değil`,
    };
    return Object.entries(faults).flatMap(([name, message]) =>
      message ? { path: `lines.${index}.${name}`, message } : [],
    );
  });
  if (errors.length > 0) throw invalid(errors);
}

/** Returns the reversing entry. What the entry had settled is open again from that date. */
export function reverseManualEntry(
  ctx: Context,
  entryId: string,
  { date, reason }: EntryReversalInput,
): Promise<JournalEntry> {
  return ctx.command(async (tx) => {
    const entry = await tx.db(Entries).get(entryId, WHAT);
    await checkReversible(tx, entry, date);
    const lines = await tx.db(Lines).find({ entryId }, { sort: { position: 1 } });
    const barred = await barredMoneyAccounts(tx);
    const fault = lines.map(({ account }) => barred.get(account)).find(Boolean);
    if (fault) throw conflict('money-account/archived', fault);
    const originals = await itemsOf(tx, entryId);
    const id = newId();
    const items = await postEntry(tx, {
      id,
      kind: 'reversal',
      date,
      description: `${entry.number} numaralı fişin ters kaydı: ${reason}`,
      source: { ...entry.source, cancellation: true },
      partyId: null,
      lines: lines.map((line) => ({
        account: line.account,
        amount: -balanceOf(line),
        partyId: line.partyId,
        vatRate: line.vatRate ?? undefined,
      })),
    });
    for (const item of items) {
      const twin = originals.findIndex(
        ({ partyId, account, amount }) =>
          partyId === item.partyId && account === item.account && amount === -item.amount,
      );
      await settleReversal(tx, item, originals.splice(twin, 1)[0]?._id);
    }
    return recorded(tx, 'entry.reversed', id, 'Ters kayıt yapıldı');
  });
}

async function checkReversible(reader: Reader, entry: EntryRecord, date: string): Promise<void> {
  if (entry.kind !== 'manual') {
    const detail =
      'Yalnızca elle girilen fişlerin ters kaydı yapılır. Bu fiş, bağlı olduğu belge üzerinden düzeltilir.';
    throw conflict('entry/not-manual', detail);
  }
  const earlier = await reader.db(Entries).findOne({ 'source.id': entry._id, kind: 'reversal' });
  if (earlier)
    throw conflict('entry/reversed', `Bu fişin ters kaydı ${earlier.number} numarayla zaten yapılmış`);
  if (date < entry.date) {
    throw conflict(
      'entry/before-original',
      `Ters kayıt, fişin tarihinden (${formatDate(entry.date)}) önce olamaz`,
      'date',
    );
  }
  await checkMonthOpen(reader, date);
}

async function recorded(
  tx: Transaction,
  action: string,
  recordId: string,
  done: string,
): Promise<JournalEntry> {
  const entry = await readEntry(tx, recordId);
  tx.audit({
    action,
    recordId,
    summary: `${done}: ${entry.number}, ${entry.description}, ${formatMoney(entry.total)}`,
  });
  return entry;
}

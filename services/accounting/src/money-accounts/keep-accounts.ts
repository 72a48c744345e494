import {
  MoneyAccountKind,
  type MoneyAccount,
  type MoneyAccountChanges,
  type MoneyAccountInput,
  type OpeningBalanceInput,
} from '@ta/contracts';
import { formatMoneyIn, money, sortKey } from '@ta/domain';
import { conflict, invalidField, newId, type Context, type Reader, type Transaction } from '@ta/service-kit';
import { BankLines } from '../bank-statements/bank-line.model';
import { ACCOUNT } from '../chart/codes';
import { addSubAccount, renameSubAccount } from '../chart/sub-accounts';
import { Cheques } from '../cheques/cheque.model';
import { typedInLira } from '../currency/exchange';
import { chooseRate } from '../currency/rate.model';
import { postEntry } from '../ledger/post-entry';
import { checkMonthOpen } from '../periods/period-lock.model';
import {
  chosenAccount,
  getMoneyAccount,
  MAIN_ACCOUNT_OF,
  MoneyAccounts,
  presentChoice,
  type MoneyAccountRecord,
} from './money-account.model';
import { heldIn, moneyLines } from './money-lines';
import { lastEntryOf, postOpposite } from './reverse';

const DEFAULT_NAMES: Record<MoneyAccountKind, string> = {
  cash: 'Merkez kasa',
  bank: 'Banka hesabı',
  pos: 'POS cihazı',
};

export async function setUpMoneyAccounts(tx: Transaction): Promise<void> {
  for (const kind of MoneyAccountKind.options) {
    await addAccount(tx, { kind, name: DEFAULT_NAMES[kind], currency: 'TRY' }, true);
  }
}

export async function presentAccount(reader: Reader, account: MoneyAccountRecord): Promise<MoneyAccount> {
  const { code, iban, isArchived } = account;
  const { amount, lira } = await heldIn(reader, account);
  return {
    ...presentChoice(account),
    code,
    iban,
    isArchived,
    balance: money.format(amount),
    balanceInLira: money.format(lira),
    unmatched: await reader.db(BankLines).count({ accountId: account._id, state: 'open' }),
  };
}

export function createAccount(ctx: Context, input: MoneyAccountInput): Promise<MoneyAccount> {
  return ctx.command(async (tx) => {
    await checkDetails(tx, input);
    const account = await addAccount(tx, input, false);
    tx.audit({
      action: 'money-account.created',
      recordId: account._id,
      summary: `Hesap açıldı: ${account.code} ${account.name}`,
    });
    return presentAccount(tx, account);
  });
}

export function changeAccount(ctx: Context, id: string, changes: MoneyAccountChanges): Promise<MoneyAccount> {
  return ctx.command(async (tx) => {
    const before = await getMoneyAccount(tx, id);
    const account = { ...before, ...changes };
    await checkDetails(tx, account, id);
    if (account.isArchived && !before.isArchived) await checkArchivable(tx, account);
    await tx.db(MoneyAccounts).save(account);
    await renameSubAccount(tx, account.code, account.name);
    const what =
      account.isArchived === before.isArchived
        ? 'güncellendi'
        : account.isArchived
          ? 'arşivlendi'
          : 'arşivden çıkarıldı';
    tx.audit({
      action: 'money-account.changed',
      recordId: id,
      summary: `Hesap ${what}: ${account.code} ${account.name}`,
    });
    return presentAccount(tx, account);
  });
}

export function setOpeningBalance(
  ctx: Context,
  id: string,
  input: OpeningBalanceInput,
): Promise<MoneyAccount> {
  const { date } = input;
  const amount = money.parse(input.amount);
  return ctx.command(async (tx) => {
    const account = await chosenAccount(tx, id);
    const lira = typedInLira(amount, await chooseRate(tx, account.currency, date, input.exchangeRate));
    await checkMonthOpen(tx, date);
    const earlier = await lastEntryOf(tx, id, 'money-opening');
    if (earlier) {
      await checkMonthOpen(tx, earlier.date);
      await postOpposite(tx, earlier, { date: earlier.date, reason: 'Açılış bakiyesi düzeltildi' });
    }
    await postEntry(tx, {
      kind: 'money-opening',
      date,
      description: `${account.name} açılış bakiyesi`,
      source: { type: 'money-account', id, number: account.code },
      partyId: null,
      lines: [
        ...(await moneyLines(tx, account, date, { amount, lira })),
        { account: ACCOUNT.capital, amount: -lira },
      ],
    });
    tx.audit({
      action: 'money-account.opened',
      recordId: id,
      summary: `${account.name} açılış bakiyesi: ${formatMoneyIn(account.currency, money.format(amount))}`,
    });
    return presentAccount(tx, account);
  });
}

async function addAccount(
  tx: Transaction,
  { kind, name, currency, iban = null }: MoneyAccountInput,
  isDefault: boolean,
): Promise<MoneyAccountRecord> {
  const { code } = await addSubAccount(tx, MAIN_ACCOUNT_OF[kind], name);
  const account = { _id: newId(), kind, name, code, currency, iban, isDefault, isArchived: false };
  await tx.db(MoneyAccounts).insert(account);
  return account;
}

async function checkDetails(
  reader: Reader,
  { kind, name, iban }: MoneyAccountInput,
  ownId?: string,
): Promise<void> {
  if (iban && kind !== 'bank') throw invalidField('iban', 'IBAN yalnızca banka hesabına girilir');
  const accounts = await reader.db(MoneyAccounts).find();
  if (accounts.some((other) => other._id !== ownId && sortKey(other.name) === sortKey(name))) {
    throw conflict('money-account/duplicate', `"${name}" adında bir hesap zaten var`, 'name');
  }
}

async function checkArchivable(reader: Reader, account: MoneyAccountRecord): Promise<void> {
  const refuse = (why: string): Error =>
    conflict('money-account/in-use', `${account.name} arşivlenemez: ${why}`);
  if (account.isDefault) throw refuse('hesap seçilmeyen işlemler buraya yazılıyor');
  const { amount } = await heldIn(reader, account);
  if (amount !== 0n) throw refuse(`bakiyesi ${formatMoneyIn(account.currency, money.format(amount))}`);
  if (await reader.db(Cheques).findOne({ state: 'at-bank', depositedAt: account._id })) {
    throw refuse('tahsilde çek ya da senedi var');
  }
}

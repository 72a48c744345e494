import {
  ASSET_ACCOUNTS,
  DOCUMENT_NAMES,
  REMINDERS,
  salesMonthEndApi,
  type Finding,
  type NamedDocument,
  type Reminder,
  type ReminderName,
} from '@ta/contracts';
import { addDays, formatDate, sumBy, type BusinessDate, type Money } from '@ta/domain';
import { nullIfUnreachable, type Context, type Reader } from '@ta/service-kit';
import { Assets } from '../assets/asset.model';
import { countOpenLines } from '../bank-statements/bank-line.model';
import { accountsByCode } from '../chart/account.model';
import { ACCOUNT, under } from '../chart/codes';
import { balancesOf } from '../ledger/draft-lines';
import { during, Lines } from '../ledger/ledger.model';
import { balanceUnder, turnoverByAccount } from '../ledger/turnover';
import { findOpeningDifferences } from '../moving-in/differences';
import { MoneyAccounts } from '../money-accounts/money-account.model';
import { daysOf } from '../periods/months';
import { readLock } from '../periods/period-lock.model';
import { aboutAccount, lira, MAX_PROBLEMS, noAnswerFrom } from '../reconciliation/check';
import { NET } from '../reconciliation/ledger-checks';

interface Days {
  from?: BusinessDate;
  to: BusinessDate;
}

function reminder(name: ReminderName, problems: Finding[], count = problems.length): Reminder {
  return { name, ...REMINDERS[name], ok: count === 0, count, problems: problems.slice(0, MAX_PROBLEMS) };
}

/** What is lawful to close over, but usually an oversight. It covers the open months that would close with this one. */
export async function readReminders(ctx: Context, month: string): Promise<Reminder[]> {
  const { through } = await readLock(ctx);
  const own = daysOf(month);
  const firstOpenDay = through ? addDays(daysOf(through).to, 1) : undefined;
  const days =
    through && through >= month ? own : { ...(firstOpenDay && { from: firstOpenDay }), to: own.to };
  return [
    ...(await remindOfDocuments(ctx, days)),
    reminder('negative-cash', await findNegativeCash(ctx, days)),
    reminder('bank-lines', await findUnmatchedBankLines(ctx, days)),
    reminder('asset-register', await findUnregisteredAssets(ctx, days.to)),
    reminder('opening-balances', await findOpeningDifferences(ctx, days)),
  ];
}

async function remindOfDocuments(ctx: Context, query: Days): Promise<Reminder[]> {
  const found = await nullIfUnreachable(ctx.call(salesMonthEndApi.getUnfinishedDocuments, { query }));
  const of = (name: ReminderName, kind: keyof NonNullable<typeof found>): Reminder =>
    found
      ? reminder(name, found[kind].oldest.map(aboutUnfinished), found[kind].count)
      : reminder(name, [{ text: noAnswerFrom('sales'), subject: null }]);
  return [
    of('uninvoiced-deliveries', 'deliveries'),
    of('uninvoiced-receipts', 'receipts'),
    of('drafts', 'drafts'),
  ];
}

function aboutUnfinished({ id, type, direction, number, date, partyName }: NamedDocument): Finding {
  const label = number ?? `${DOCUMENT_NAMES[type][direction]} taslağı`;
  return { subject: { type: 'document', id, label }, text: `${partyName}, ${formatDate(date)}` };
}

/** The first day that each cash box ended below zero. */
async function findNegativeCash(reader: Reader, days: Days): Promise<Finding[]> {
  const before = days.from
    ? await turnoverByAccount(reader, { to: addDays(days.from, -1) }, ACCOUNT.cash)
    : [];
  const balances = new Map(balancesOf(before).map(({ account, amount }) => [account, amount]));
  const daily = await reader
    .db(Lines)
    .aggregate<{ _id: { account: string; date: string }; amount: Money }>([
      { $match: { account: under(ACCOUNT.cash), ...during(days) } },
      { $group: { _id: { account: '$account', date: '$date' }, amount: NET } },
      { $sort: { '_id.date': 1 } },
    ]);

  const dips = new Map<string, string>();
  for (const [account, balance] of balances) {
    if (balance < 0n) dips.set(account, `önceki aydan ${lira(balance)} bakiyeyle devretmiş`);
  }
  for (const { _id: day, amount } of daily) {
    const balance = (balances.get(day.account) ?? 0n) + amount;
    balances.set(day.account, balance);
    if (balance < 0n && !dips.has(day.account)) {
      dips.set(day.account, `${formatDate(day.date)} gün sonunda bakiye ${lira(balance)}`);
    }
  }
  const accounts = await accountsByCode(reader, [...dips.keys()]);
  return [...dips].map(([code, text]) => aboutAccount(code, text, accounts.get(code)?.name));
}

async function findUnmatchedBankLines(reader: Reader, days: Days): Promise<Finding[]> {
  const counts = await countOpenLines(reader, days);
  const accounts = await reader.db(MoneyAccounts).mapByIds(counts.keys());
  return [...accounts.values()].map(({ _id, code, name }) =>
    aboutAccount(code, `ekstredeki ${counts.get(_id) ?? 0} hareket eşleşmeyi bekliyor`, name),
  );
}

async function findUnregisteredAssets(reader: Reader, date: BusinessDate): Promise<Finding[]> {
  const turnovers = await turnoverByAccount(reader, { to: date }, '2');
  const held = await reader
    .db(Assets)
    .find(
      { acquiredOn: { $lte: date }, $or: [{ disposal: null }, { 'disposal.date': { $gt: date } }] },
      { omit: ['charges'] },
    );
  return Object.entries(ASSET_ACCOUNTS).flatMap(([code, { name }]) => {
    const booked = balanceUnder(turnovers, code);
    const registered = sumBy(held, (asset) => (asset.account === code ? asset.cost : 0n));
    const text = `defterde ${lira(booked)}, sabit kıymet kartlarında ${lira(registered)}`;
    return booked === registered ? [] : aboutAccount(code, text, name);
  });
}

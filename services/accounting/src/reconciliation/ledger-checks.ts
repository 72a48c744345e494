import type { CheckName, Finding, ReconciliationCheck } from '@ta/contracts';
import { formatDate, formatMonth, monthOf, sum, sumBy, type BusinessDate, type Money } from '@ta/domain';
import { PartyCopies, type Reader } from '@ta/service-kit';
import { ACCOUNT, PARTY_ACCOUNTS } from '../chart/codes';
import { during, Entries, Lines, LineTotals, PartyBalances } from '../ledger/ledger.model';
import { SIDES, type Turnover } from '../ledger/turnover';
import { DueTotals, NOT_YET, openAsOf, OpenItems } from '../open-items/open-item.model';
import { daysOf, monthsWithPostings } from '../periods/months';
import { CARRY_OVER_KINDS } from '../year-end/journal-lines';
import { aboutAccount, aboutEntry, compare, lira, MAX_PROBLEMS } from './check';

type Amounts = Map<string, Money>;

const BOTH_SIDES = { debit: { $sum: '$debit' }, credit: { $sum: '$credit' } };
export const NET = { $sum: { $subtract: ['$debit', '$credit'] } };

const amountsOf = (rows: { _id: string; amount: Money }[]): Amounts =>
  new Map(rows.map((row) => [row._id, row.amount]));

function differing(one: Amounts, other: Amounts): string[] {
  const keys = [...new Set([...one.keys(), ...other.keys()])];
  return keys.filter((key) => (one.get(key) ?? 0n) !== (other.get(key) ?? 0n));
}

/** The books against themselves: whatever is kept for speed is recounted from the lines. */
export async function checkLedger(reader: Reader, date: BusinessDate): Promise<ReconciliationCheck[]> {
  return [
    await checkEntries(reader, date),
    await checkLineTotals(reader),
    await checkPartyBalances(reader),
    await checkOpenItems(reader, 'open-receivables', ACCOUNT.receivables, date),
    await checkOpenItems(reader, 'open-payables', ACCOUNT.payables, date),
  ];
}

async function checkEntries(reader: Reader, date: BusinessDate): Promise<ReconciliationCheck> {
  const filter = during({ to: date });
  const { debit, credit } = await reader.db(Lines).sum(filter, SIDES);
  const { total } = await reader
    .db(Entries)
    .sum({ ...filter, kind: { $nin: CARRY_OVER_KINDS } }, { total: 'total' });
  const unbalanced: (Turnover & { _id: string; number: string })[] = [];
  // A month at a time, whose entries fit in memory.
  for (const month of await monthsWithPostings(reader)) {
    const { from, to } = daysOf(month);
    if (from > date || unbalanced.length >= MAX_PROBLEMS) break;
    const stages = [
      { $match: during({ from, to: to < date ? to : date }) },
      { $group: { _id: '$entryId', number: { $first: '$entryNumber' }, ...BOTH_SIDES } },
      { $match: { $expr: { $ne: ['$debit', '$credit'] } } },
      { $limit: MAX_PROBLEMS },
    ];
    unbalanced.push(
      ...(await reader.db(Lines).aggregate<(typeof unbalanced)[number]>(stages, { inMemory: true })),
    );
  }
  return compare('entries-balance', debit, credit, [
    ...unbalanced.map((entry) =>
      aboutEntry(entry._id, entry.number, `borç ${lira(entry.debit)}, alacak ${lira(entry.credit)}`),
    ),
    ...(total === debit ? [] : [`Fişlerin toplamı ${lira(total)}, satırlarının toplamı ${lira(debit)}`]),
  ]);
}

async function checkLineTotals(reader: Reader): Promise<ReconciliationCheck> {
  type Row = Turnover & { _id: { account: string; period: string } };
  const by = { account: '$account', period: '$period' };
  const months = await LineTotals.group<Row>(reader, { by });
  const days = await LineTotals.group<Row>(reader, { by, daily: true });
  const recounted = await reader
    .db(Lines)
    .aggregate<Row>(
      [
        { $match: during({}) },
        { $group: { _id: { ...by, period: { $substrBytes: ['$position', 0, 10] } }, ...BOTH_SIDES } },
      ],
      { inMemory: true },
    );
  function labelled(rows: Row[], nameOf: (period: string) => string): Amounts {
    const amounts: Amounts = new Map();
    for (const { _id, debit, credit } of rows) {
      for (const [side, amount] of Object.entries({ borç: debit, alacak: credit })) {
        const label = `${_id.account}|${nameOf(_id.period)} ${side} toplamı tutmuyor`;
        amounts.set(label, (amounts.get(label) ?? 0n) + amount);
      }
    }
    return amounts;
  }
  const wrongIn = (stored: Row[], nameOf: (period: string) => string): string[] =>
    differing(labelled(recounted, nameOf), labelled(stored, nameOf));
  const wrong = [...wrongIn(months, (period) => formatMonth(monthOf(period))), ...wrongIn(days, formatDate)];
  const problems = wrong.map((key) => {
    const [account = '', text = ''] = key.split('|');
    return aboutAccount(account, text);
  });
  const debits = (rows: Row[]): Money => sumBy(rows, (row) => row.debit);
  return compare('account-balances', debits(recounted), debits(months), problems);
}

async function checkPartyBalances(reader: Reader): Promise<ReconciliationCheck> {
  const key = { $concat: ['$partyId', ':', '$account'] };
  const recounted = amountsOf(
    await reader
      .db(Lines)
      .aggregate([{ $match: { account: { $in: PARTY_ACCOUNTS } } }, { $group: { _id: key, amount: NET } }], {
        inMemory: true,
      }),
  );
  const stored = amountsOf(await reader.db(PartyBalances).aggregate([{ $project: { amount: '$balance' } }]));
  const partyIds = differing(recounted, stored).map((each) => each.replace(/:[^:]*$/, ''));
  return compare(
    'party-balances',
    sum(recounted.values()),
    sum(stored.values()),
    await blame(reader, partyIds),
  );
}

async function checkDueTotals(reader: Reader, account: string): Promise<Finding[]> {
  type Row = { _id: { side: string; period: string }; open: Money };
  const by = { side: '$side', period: '$period' };
  const recounted = await reader
    .db(OpenItems)
    .aggregate<Row>([
      { $match: { account, closedOn: NOT_YET } },
      { $group: { _id: { ...by, period: '$dueDate' }, open: { $sum: '$open' } } },
    ]);
  async function wrongIn(daily: boolean, nameOf: (period: string) => string): Promise<string[]> {
    const labelled = (rows: Row[]): Amounts =>
      new Map(
        [...Map.groupBy(rows, ({ _id }) => `${_id.side}|${nameOf(_id.period)}`)].map(([label, own]) => [
          label,
          sumBy(own, ({ open }) => open),
        ]),
      );
    const stored = await DueTotals.group<Row>(reader, { where: { account }, by, daily });
    return differing(labelled(recounted), labelled(stored)).map((label) => label.replace(/^.*\|/, ''));
  }
  const wrong = [
    ...(await wrongIn(false, (period) => formatMonth(monthOf(period)))),
    ...(await wrongIn(true, formatDate)),
  ];
  return [...new Set(wrong)].map((when) =>
    aboutAccount(account, `${when} vadeli açık kalemlerin toplamı tutmuyor`),
  );
}

async function checkOpenItems(
  reader: Reader,
  name: CheckName,
  account: string,
  date: BusinessDate,
): Promise<ReconciliationCheck> {
  const items = amountsOf(
    await reader
      .db(OpenItems)
      .aggregate([...openAsOf(account, date), { $group: { _id: '$partyId', amount: { $sum: '$open' } } }]),
  );
  const lines = amountsOf(
    await reader
      .db(Lines)
      .aggregate(
        [{ $match: { account, ...during({ to: date }) } }, { $group: { _id: '$partyId', amount: NET } }],
        { inMemory: true },
      ),
  );
  const sign = account === ACCOUNT.payables ? -1n : 1n;
  const problems = [
    ...(await blame(reader, differing(items, lines))),
    ...(await checkDueTotals(reader, account)),
  ];
  return compare(name, sign * sum(items.values()), sign * sum(lines.values()), problems);
}

async function blame(reader: Reader, partyIds: string[]): Promise<Finding[]> {
  const ids = [...new Set(partyIds)].slice(0, MAX_PROBLEMS);
  const parties = await PartyCopies.read(reader, ids);
  return ids.map((id) => ({
    subject: { type: 'party', id, label: parties.get(id)?.name ?? 'Bilinmeyen bir cari' },
    text: 'tutarlar yevmiye satırlarıyla tutmuyor',
  }));
}

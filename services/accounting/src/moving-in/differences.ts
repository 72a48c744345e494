import { OPENING_SOURCES, type Finding, type MovingIn, type OpeningItemKind } from '@ta/contracts';
import { abs, money, type BusinessDate, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { accountsByCode } from '../chart/account.model';
import type { DraftLine } from '../ledger/draft';
import { Lines } from '../ledger/ledger.model';
import { aboutAccount, lira, MAX_PROBLEMS } from '../reconciliation/check';
import { NET } from '../reconciliation/ledger-checks';
import { isLocked, MovingIns, OpeningItems } from './moving-in.model';
import { compareOpenings, detailOf } from './opening-rules';

/** From the journal itself, with what was typed in by hand as opening stock or a money account's opening balance. */
async function readBooked(reader: Reader): Promise<DraftLine[]> {
  const lines = await reader
    .db(Lines)
    .aggregate<DraftLine>([
      { $match: { 'source.type': { $in: OPENING_SOURCES } } },
      { $group: { _id: '$account', amount: NET } },
      { $set: { account: '$_id' } },
    ]);
  // A paper is a payment, which took its amount from the party's account to its own on the same day.
  const papers = await reader
    .db(OpeningItems)
    .aggregate<{ _id: { from: string; to: string }; amount: Money }>([
      { $match: { kind: 'cheque' } },
      { $group: { _id: { from: '$account', to: '$paper.account' }, amount: { $sum: '$lira' } } },
    ]);
  return [
    ...lines,
    ...papers.flatMap(({ _id, amount }) => [
      { account: _id.from, amount: -amount },
      { account: _id.to, amount },
    ]),
  ];
}

/** A balance that posts to the other side than its own had less in it than its invoices. */
async function readOverInvoiced(reader: Reader): Promise<MovingIn['overInvoiced']> {
  const signOf = (path: string): object => ({ $cmp: [path, 0] });
  const rows = await reader
    .db(OpeningItems)
    .find(
      { kind: 'balance', posted: { $ne: null }, $expr: { $ne: [signOf('$lira'), signOf('$posted.lira')] } },
      { sort: { sortName: 1, _id: 1 }, limit: MAX_PROBLEMS },
    );
  return rows.map(({ partyId, partyName, posted }) => ({
    partyId,
    partyName,
    excess: money.format(abs(posted?.lira ?? 0n)),
  }));
}

export async function readMovingIn(reader: Reader): Promise<MovingIn> {
  const { date = null, trialBalance = null } = (await reader.db(MovingIns).findById(reader.companyId)) ?? {};
  const rows = compareOpenings(trialBalance?.lines ?? [], await readBooked(reader));
  const chart = await accountsByCode(
    reader,
    rows.map(({ code }) => code),
  );
  const count = (kind: OpeningItemKind): Promise<number> => reader.db(OpeningItems).count({ kind });
  return {
    date,
    isLocked: date !== null && (await isLocked(reader, date)),
    counts: {
      balance: await count('balance'),
      invoice: await count('invoice'),
      cheque: await count('cheque'),
    },
    trialBalanceEntryId: trialBalance?.id ?? null,
    accounts: rows.map(({ code, stated, booked }) => ({
      code,
      name: chart.get(code)?.name ?? '',
      detail: detailOf(code),
      stated: trialBalance && money.format(stated),
      booked: money.format(booked),
      difference: trialBalance && money.format(stated - booked),
    })),
    overInvoiced: await readOverInvoiced(reader),
  };
}

/** For the close of the month that holds the opening balances, after which they cannot be mended. */
export async function findOpeningDifferences(
  reader: Reader,
  { from = '', to }: { from?: BusinessDate; to: BusinessDate },
): Promise<Finding[]> {
  const movingIn = await reader.db(MovingIns).findById(reader.companyId);
  if (!movingIn?.trialBalance || movingIn.date < from || movingIn.date > to) return [];
  return compareOpenings(movingIn.trialBalance.lines, await readBooked(reader))
    .filter(({ code, stated, booked }) => detailOf(code) && stated !== booked)
    .map(({ code, stated, booked }) =>
      aboutAccount(code, `açılış mizanında ${lira(stated)}, aktarılan kayıtlarda ${lira(booked)}`),
    );
}

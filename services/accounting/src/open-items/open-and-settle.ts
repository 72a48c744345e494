import type { BusinessDate } from '@ta/domain';
import type { Reader, Transaction } from '@ta/service-kit';
import { resultAccountOf } from '../currency/exchange';
import type { Draft } from '../ledger/draft';
import { postEntry } from '../ledger/post-entry';
import {
  DueTotals,
  NOT_A_REVERSAL,
  OLDEST_DUE_FIRST,
  OpenItems,
  stillOpen,
  type OpenItemRecord,
} from './open-item.model';
import { settle, unsettle, type Difference } from './settle';

const ITEMS_PER_READ = 50;

/** The items that a document or a payment opened, without those of its reversal. */
export function itemsOf(reader: Reader, sourceId: string): Promise<OpenItemRecord[]> {
  return reader.db(OpenItems).find({ 'source.id': sourceId, ...NOT_A_REVERSAL }, { sort: { _id: 1 } });
}

/** Stores items that were set against each other, and posts the exchange differences that came of it. */
export async function saveSettled(
  tx: Transaction,
  items: OpenItemRecord[],
  differences: Difference[] = [],
): Promise<void> {
  const after = new Map(items.map((item) => [item._id, item]));
  const before = await tx.db(OpenItems).mapByIds(after.keys());
  await DueTotals.add(tx, [...after.values()], [...before.values()]);
  await tx.db(OpenItems).updateEach(
    items.map(({ _id, open, foreign, closedOn, settlements }) => ({
      filter: { _id },
      update: { $set: { open, foreign, closedOn, settlements } },
    })),
  );
  for (const difference of differences) await postEntry(tx, differenceEntry(difference));
}

/** It is filed under the payment, where there is one. */
function differenceEntry({ items: [one, other], date, gain, isUndoing }: Difference): Draft {
  const [settling, settled] =
    other.source.type === 'payment' && one.source.type !== 'payment' ? [other, one] : [one, other];
  const amount = isUndoing ? -gain : gain;
  return {
    kind: 'exchange-difference',
    date,
    description: `${settled.source.number} kur farkı${isUndoing ? ' iptali' : ''}`,
    source: settling.source,
    partyId: one.partyId,
    lines: [
      { account: one.account, amount },
      { account: resultAccountOf(gain), amount: -amount },
    ],
  };
}

/** Settles an item against its party's opposite items in the same account, those in its own currency first. */
export async function settleOldestDueFirst(
  tx: Transaction,
  item: OpenItemRecord,
  notBefore?: BusinessDate,
): Promise<void> {
  const opposite = stillOpen(item.partyId, item.account, item.side === 'debit' ? 'credit' : 'debit');
  if (item.open === 0n || !(await tx.db(OpenItems).has(opposite))) return;

  for (const currency of [item.currency, { $ne: item.currency }]) {
    let mayBeMore = true;
    while (mayBeMore && item.open !== 0n) {
      const waiting = await tx
        .db(OpenItems)
        .find({ ...opposite, currency }, { sort: OLDEST_DUE_FIRST, limit: ITEMS_PER_READ });
      const [changed, differences]: [OpenItemRecord[], Difference[]] = [[], []];
      for (const other of waiting) {
        if (item.open === 0n) break;
        differences.push(...settle(item, other, { notBefore }));
        changed.push(other);
      }
      if (changed.length > 0) await saveSettled(tx, [item, ...changed], differences);
      mayBeMore = waiting.length === ITEMS_PER_READ;
    }
  }
}

/** Settles an item against one document, as far as both are open. */
export async function settleAgainst(tx: Transaction, item: OpenItemRecord, sourceId: string): Promise<void> {
  const others = (await itemsOf(tx, sourceId)).filter(
    ({ account, side }) => account === item.account && side !== item.side,
  );
  const differences = others.flatMap((other) => settle(item, other));
  await saveSettled(tx, [item, ...others], differences);
}

/** Frees whatever had settled the item that this one reverses, and then closes the two against each other. */
export async function settleReversal(
  tx: Transaction,
  reversal: OpenItemRecord,
  originalId?: string,
): Promise<void> {
  const original = (await itemsOf(tx, reversal.source.id)).find(({ _id, account }) =>
    originalId ? _id === originalId : account === reversal.account,
  );
  if (!original) throw new Error(`${reversal.source.number} is reversed, but was never posted`);
  const others = [
    ...(await tx.db(OpenItems).mapByIds(original.settlements.map(({ itemId }) => itemId))).values(),
  ];
  const differences = others.flatMap((other) => unsettle(original, other, reversal.date));
  differences.push(...settle(reversal, original));
  await saveSettled(tx, [reversal, original, ...others], differences);
}

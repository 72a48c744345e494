import type { BusinessDate } from '@ta/domain';
import { newId, type Reader, type Transaction } from '@ta/service-kit';
import { PARTY_ACCOUNTS } from '../chart/codes';
import type { Cause, Draft } from '../ledger/draft';
import {
  NOT_A_REVERSAL,
  NOT_YET,
  OLDEST_DUE_FIRST,
  OpenItems,
  stillOpen,
  type OpenItemRecord,
} from './open-item.model';
import { settle, unsettle } from './settle';

const ITEMS_PER_READ = 50;

/**
 * Makes an item of each line on 120 or 320. An invoice of zero gets its item too, already closed,
 * so that every issued invoice is known here.
 */
export async function openItemsOf(
  tx: Transaction,
  draft: Draft,
  cause: Cause | null,
): Promise<OpenItemRecord[]> {
  const { source, date } = draft;
  const items = draft.lines
    .flatMap((line) => {
      const partyId = line.partyId ?? draft.partyId;
      return partyId && PARTY_ACCOUNTS.includes(line.account) ? { ...line, partyId } : [];
    })
    .map(({ account, amount, partyId, dueDate = draft.dueDate ?? date }): OpenItemRecord => ({
      _id: newId(),
      partyId,
      account,
      source,
      date,
      dueDate,
      side: amount < 0n ? 'credit' : 'debit',
      amount,
      open: amount,
      settlements: [],
      closedOn: amount === 0n ? date : NOT_YET,
      cause,
    }));
  await tx.db(OpenItems).insert(...items);
  return items;
}

/** The items that a document or a payment opened, without those of its reversal. */
export function itemsOf(reader: Reader, sourceId: string): Promise<OpenItemRecord[]> {
  return reader.db(OpenItems).find({ 'source.id': sourceId, ...NOT_A_REVERSAL }, { sort: { _id: 1 } });
}

export function saveSettled(tx: Transaction, items: OpenItemRecord[]): Promise<void> {
  return tx.db(OpenItems).updateEach(
    items.map(({ _id, open, closedOn, settlements }) => ({
      filter: { _id },
      update: { $set: { open, closedOn, settlements } },
    })),
  );
}

/** Settles an item against its party's opposite items in the same account. */
export async function settleOldestDueFirst(
  tx: Transaction,
  item: OpenItemRecord,
  notBefore?: BusinessDate,
): Promise<void> {
  const opposite = stillOpen(item.partyId, item.account, item.side === 'debit' ? 'credit' : 'debit');
  while (item.closedOn === NOT_YET) {
    const waiting = await tx.db(OpenItems).find(opposite, { sort: OLDEST_DUE_FIRST, limit: ITEMS_PER_READ });
    if (waiting.length === 0) return;
    const changed = [item];
    for (const other of waiting) {
      if (item.open === 0n) break;
      settle(item, other, { notBefore });
      changed.push(other);
    }
    await saveSettled(tx, changed);
    if (waiting.length < ITEMS_PER_READ) return;
  }
}

/** Settles an item against one document, as far as both are open. */
export async function settleAgainst(tx: Transaction, item: OpenItemRecord, sourceId: string): Promise<void> {
  const others = (await itemsOf(tx, sourceId)).filter(
    ({ account, side }) => account === item.account && side !== item.side,
  );
  for (const other of others) settle(item, other);
  await saveSettled(tx, [item, ...others]);
}

/** Frees whatever had settled the item that this one reverses, and then closes the two against each other. */
export async function settleReversal(tx: Transaction, reversal: OpenItemRecord): Promise<void> {
  const original = (await itemsOf(tx, reversal.source.id)).find(
    ({ account }) => account === reversal.account,
  );
  if (!original) throw new Error(`${reversal.source.number} is reversed, but was never posted`);
  const others = await tx.db(OpenItems).mapByIds(original.settlements.map(({ itemId }) => itemId));
  for (const other of others.values()) unsettle(original, other, reversal.date);
  settle(reversal, original);
  await saveSettled(tx, [reversal, original, ...others.values()]);
}

import { newId, type Transaction } from '@ta/service-kit';
import { PARTY_ACCOUNTS } from '../chart/codes';
import type { Cause, Draft } from '../ledger/draft';
import { NOT_YET, OLDEST_DUE_FIRST, OpenItems, stillOpen, type OpenItemRecord } from './open-item.model';
import { settle } from './settle';

const ITEMS_PER_READ = 50;

/**
 * Makes an item of each line on 120 or 320, and settles it against the party's opposite items in that account.
 * An invoice of zero gets its item too, already closed, so that every issued invoice is known here.
 */
export async function openAndSettle(tx: Transaction, draft: Draft, cause: Cause | null): Promise<void> {
  const { partyId, source, date, dueDate = date } = draft;
  for (const { account, amount } of draft.lines) {
    if (!partyId || !PARTY_ACCOUNTS.includes(account)) continue;
    const item: OpenItemRecord = {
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
    };
    await settleOldestDueFirst(tx, item);
    await tx.db(OpenItems).insert(item);
  }
}

async function settleOldestDueFirst(tx: Transaction, item: OpenItemRecord): Promise<void> {
  const opposite = stillOpen(item.partyId, item.account, item.side === 'debit' ? 'credit' : 'debit');
  while (item.closedOn === NOT_YET) {
    const waiting = await tx.db(OpenItems).find(opposite, { sort: OLDEST_DUE_FIRST, limit: ITEMS_PER_READ });
    const changed: OpenItemRecord[] = [];
    for (const other of waiting) {
      if (item.open === 0n) break;
      settle(item, other);
      changed.push(other);
    }
    await tx.db(OpenItems).updateEach(
      changed.map(({ _id, open, closedOn, settlements }) => ({
        filter: { _id },
        update: { $set: { open, closedOn, settlements } },
      })),
    );
    if (waiting.length < ITEMS_PER_READ) return;
  }
}

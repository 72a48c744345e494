import { newId, type Transaction } from '@ta/service-kit';
import { PARTY_ACCOUNTS } from '../chart/codes';
import type { Cause, Draft } from '../ledger/draft';
import { DueTotals, NOT_YET, OpenItems, type OpenItemRecord } from './open-item.model';

/**
 * Makes an item of each line on 120 or 320. An invoice of zero gets its item too, already closed,
 * so that every issued invoice is known here. An exchange difference opens none: it is what two items
 * left over in settling each other.
 */
export async function openItemsOf(
  tx: Transaction,
  draft: Draft,
  cause: Cause | null,
): Promise<OpenItemRecord[]> {
  const { kind, source, date } = draft;
  if (kind === 'exchange-difference') return [];
  const items = draft.lines
    .flatMap((line) => {
      const partyId = line.partyId ?? draft.partyId;
      return partyId && PARTY_ACCOUNTS.includes(line.account) ? { ...line, partyId } : [];
    })
    .map(({ account, amount, foreign, partyId, dueDate = draft.dueDate ?? date }): OpenItemRecord => {
      const signed = (amount < 0n ? -1n : 1n) * (foreign?.amount ?? 0n);
      const isForeign = foreign && signed !== 0n && amount !== 0n;
      return {
        _id: newId(),
        partyId,
        account,
        source,
        date,
        dueDate,
        side: amount < 0n ? 'credit' : 'debit',
        amount,
        open: amount,
        currency: isForeign ? foreign.currency : 'TRY',
        foreign: isForeign ? { amount: signed, open: signed, rate: foreign.rate } : null,
        settlements: [],
        closedOn: amount === 0n ? date : NOT_YET,
        cause,
      };
    });
  await tx.db(OpenItems).insert(...items);
  await DueTotals.add(tx, items);
  return items;
}

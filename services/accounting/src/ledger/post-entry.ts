import { EntryPosted } from '@ta/contracts';
import { searchWords, sumBy, yearOf } from '@ta/domain';
import { newId, nextInSequence, type Transaction } from '@ta/service-kit';
import { releaseBankLines } from '../bank-statements/release';
import { accountsByCode } from '../chart/account.model';
import { PARTY_ACCOUNTS } from '../chart/codes';
import { routeLines } from '../chart/posting-rules';
import { presentHeading, presentLine } from '../journal/present-entry';
import { openItemsOf } from '../open-items/open-items-of';
import type { OpenItemRecord } from '../open-items/open-item.model';
import { flowsOf } from '../statements/flow-rules';
import { addToMonthlyFigures } from '../statements/monthly-figures';
import type { Cause, Draft } from './draft';
import {
  Entries,
  EntryTotals,
  Lines,
  LineTotals,
  PartyBalances,
  positionOf,
  type EntryRecord,
  type LineRecord,
} from './ledger.model';
import { balanceOf } from './turnover';

/**
 * The only door into the ledger: an entry, its balances and its open items change together or not at all.
 * Lines of zero are dropped, and a draft with nothing else makes no entry. A faulty draft is a bug, so it throws.
 * Returns an open item for each line on 120 or 320, for the caller to settle.
 */
export async function postEntry(
  tx: Transaction,
  draft: Draft,
  cause: Cause | null = null,
): Promise<OpenItemRecord[]> {
  await checkDraft(tx, draft);
  const items = await openItemsOf(tx, draft, cause);

  const isTrade = cause?.producer === 'sales' || cause?.producer === 'products';
  const routed = isTrade || draft.kind === 'expense' ? await routeLines(tx, draft) : draft.lines;
  const posted = { ...draft, lines: routed.filter((line) => line.amount !== 0n) };
  if (posted.lines.length === 0) return items;
  const entry = await numberEntry(tx, posted);
  const lines = linesOf(entry, posted, cause);
  await tx.db(Entries).insert(entry);
  await EntryTotals.add(tx, [entry]);
  await tx.db(Lines).insert(...lines);
  await addToBalances(tx, lines);
  await addToMonthlyFigures(tx, entry, posted);
  if (draft.source.cancellation) await releaseBankLines(tx, lines);
  tx.emit(EntryPosted, { ...presentHeading(entry), lines: lines.map(presentLine) });
  return items;
}

async function checkDraft(tx: Transaction, { lines, source, partyId }: Draft): Promise<void> {
  const fault = (what: string): Error => new Error(`The entry for ${source.number} ${what}`);
  if (sumBy(lines, (line) => line.amount) !== 0n) throw fault('does not balance');

  const codes = lines.map((line) => line.account);
  const accounts = await accountsByCode(tx, codes);
  for (const { account: code, ...line } of lines) {
    if (!accounts.get(code)?.isPostable) throw fault(`uses ${code}, which takes no postings`);
    if (PARTY_ACCOUNTS.includes(code) && !(line.partyId ?? partyId))
      throw fault(`uses ${code} without a party`);
  }
}

export const entryNumberOf = (year: number, sequence: number): string =>
  `${year}-${String(sequence).padStart(6, '0')}`;

export async function numberEntry(tx: Transaction, draft: Draft): Promise<EntryRecord> {
  const { date, kind, description, source, lines } = draft;
  const year = yearOf(date);
  const sequence = await nextInSequence(tx, `journal-${year}`);
  const number = entryNumberOf(year, sequence);
  return {
    _id: draft.id ?? newId(),
    number,
    year,
    sequence,
    position: positionOf(date, sequence),
    date,
    kind,
    description,
    source,
    total: sumBy(lines, ({ amount }) => (amount > 0n ? amount : 0n)),
    accounts: [...new Set(lines.map(({ account }) => account))].sort(),
    words: searchWords(description, source.number, number, String(sequence)),
    createdAt: tx.now,
  };
}

export function linesOf(entry: EntryRecord, draft: Draft, cause: Cause | null): LineRecord[] {
  const { date, kind, description, source, partyId, dueDate = null } = draft;
  // A journal lists debits first.
  const ordered = draft.lines.toSorted((a, b) => Number(a.amount < 0n) - Number(b.amount < 0n));
  const flows = flowsOf(
    ordered.map(({ account }) => account),
    source.type,
  );
  return ordered.map(({ account, amount, vatRate = null, foreign, ...own }, index) => ({
    _id: newId(),
    entryId: entry._id,
    entryNumber: entry.number,
    position: positionOf(date, entry.sequence, index),
    date,
    kind,
    description: own.description ?? description,
    source,
    account,
    debit: amount > 0n ? amount : 0n,
    credit: amount < 0n ? -amount : 0n,
    partyId: own.partyId ?? partyId,
    dueDate: PARTY_ACCOUNTS.includes(account) ? (own.dueDate ?? dueDate) : null,
    vatRate,
    foreign: foreign
      ? {
          currency: foreign.currency,
          rate: foreign.rate,
          debit: amount > 0n ? foreign.amount : 0n,
          credit: amount < 0n ? foreign.amount : 0n,
        }
      : null,
    flow: flows[index] ?? null,
    cause,
  }));
}

async function addToBalances(tx: Transaction, lines: LineRecord[]): Promise<void> {
  await LineTotals.add(tx, lines);
  await tx.db(PartyBalances).updateEach(
    lines.flatMap(({ account, partyId, ...sides }) =>
      partyId && PARTY_ACCOUNTS.includes(account)
        ? {
            filter: { _id: `${partyId}:${account}` },
            update: { $inc: { balance: balanceOf(sides) }, $setOnInsert: { partyId, account } },
            upsert: true,
          }
        : [],
    ),
  );
}

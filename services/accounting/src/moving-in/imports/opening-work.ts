import type { OpeningItemKind } from '@ta/contracts';
import { abs, formatDate, formatMoneyIn, money, searchWords, sortKey, type BusinessDate } from '@ta/domain';
import {
  newId,
  nullIfUnreachable,
  type Context,
  type Reader,
  type Transaction,
  type Verdict,
} from '@ta/service-kit';
import { lira } from '../../reconciliation/check';
import { OpeningItems, openMovingIn, type OpeningItemRecord } from '../moving-in.model';
import { isSameDebt, type Debt } from '../opening-rules';
import { restateParties } from '../post-debts';
import { readPartyFinder, type FindParty, type KnownParty } from './find-party';

/** Each row is an entry, and the company's other writes wait for the chunk. */
export const CHUNK_ROWS = 25;

/** Refuses early without a date or in a locked month. Invoices and payments made a moment ago are known after it. */
export async function prepare(ctx: Context): Promise<FindParty> {
  await openMovingIn(ctx);
  const [findParty] = await Promise.all([readPartyFinder(ctx), nullIfUnreachable(ctx.catchUp('sales'))]);
  return findParty;
}

export interface Stated extends Debt {
  kind: OpeningItemKind;
  /** What makes a row of a later file the same row. */
  identity: string[];
  party: KnownParty;
  number?: string;
  issuedOn?: BusinessDate;
}

export interface Restated {
  before: OpeningItemRecord | null;
  after: OpeningItemRecord;
  /** Rows that the user may take this one to replace, though they stay. */
  beside: OpeningItemRecord[];
}

const keyOf = (kind: OpeningItemKind, identity: string[]): string => JSON.stringify([kind, ...identity]);

export const findStated = (
  reader: Reader,
  kind: OpeningItemKind,
  identities: string[][],
): Promise<OpeningItemRecord[]> =>
  reader.db(OpeningItems).find({ key: { $in: identities.map((identity) => keyOf(kind, identity)) } });

/** It replaces the one of `earlier` that has its identity, or else `otherwise`. */
export function restate(
  stated: Stated,
  earlier: OpeningItemRecord[],
  otherwise?: OpeningItemRecord,
): Restated {
  const { identity, party, number = null, issuedOn = null, ...debt } = stated;
  const key = keyOf(stated.kind, identity);
  const before = earlier.find((each) => each.key === key) ?? otherwise ?? null;
  const { _id = newId(), paper = null, posted = null } = before ?? {};
  const names = {
    partyName: party.name,
    sortName: sortKey(party.name),
    words: searchWords(party.name, number),
  };
  return {
    before,
    after: { _id, key, partyId: party.id, number, issuedOn, ...debt, ...names, paper, posted },
    beside: earlier.filter((each) => each !== before && each.amount !== 0n),
  };
}

function describe({ kind, currency, amount, lira: inLira, dueDate }: OpeningItemRecord): string {
  const own = formatMoneyIn(currency, money.format(abs(amount)));
  if (amount === 0n) return own;
  const worth = currency === 'TRY' ? own : `${own} (${lira(abs(inLira))})`;
  const whose = amount > 0n ? 'alacağınız' : 'borcunuz';
  return `${worth} ${whose}${kind === 'balance' ? '' : `, vade ${formatDate(dueDate)}`}`;
}

/** `field` is blamed when two rows of a file are the same row. */
export function verdictOn<Change extends Restated>(change: Change, field: string): Verdict<Change> {
  const { before, after, beside } = change;
  const staying = beside.map((other) => `; önceki ${describe(other)} ayrıca duruyor`).join('');
  const about = {
    label: [after.partyName, after.number].filter(Boolean).join(' · '),
    claims: { [field]: after.key },
  };
  const isPaidOff = after.kind === 'invoice' && after.amount === 0n;
  if (!before)
    return isPaidOff
      ? { ...about, outcome: 'unchanged' }
      : { ...about, outcome: 'created', change, detail: describe(after) + staying };
  if (isSameDebt(before, after) && before.partyId === after.partyId)
    return { ...about, outcome: 'unchanged' };
  return {
    ...about,
    outcome: 'updated',
    change,
    detail: `${describe(before)} → ${describe(after)}${staying}`,
  };
}

export async function writeDebts(tx: Transaction, changes: Restated[]): Promise<void> {
  const rows = changes.map(({ after }) => after);
  await tx.db(OpeningItems).saveAll(rows);
  const partyIds = rows.map(({ partyId }) => partyId);
  await restateParties(tx, (await openMovingIn(tx)).date, partyIds);
}

import { OPENING_SOURCES } from '@ta/contracts';
import type { Money } from '@ta/domain';
import type { Filter, Reader } from '@ta/service-kit';
import { under } from '../chart/codes';
import { Lines, type LineRecord } from '../ledger/ledger.model';
import { balanceOf } from '../ledger/turnover';
import type { MoneyAccountRecord } from '../money-accounts/money-account.model';
import { BankLines, type Booked } from './bank-line.model';

const MOST_READ = 5000;

/** An opening balance is no movement, so no statement has a line for it. */
export const movementsOn = ({ code }: MoneyAccountRecord): Filter<LineRecord> => ({
  account: under(code),
  'source.type': { $nin: OPENING_SOURCES },
});

export function bookedOf(
  { currency }: MoneyAccountRecord,
  line: LineRecord,
): Booked & { partyId: string | null } {
  const { _id: id, date, description, source, partyId, foreign } = line;
  const amount = currency === 'TRY' ? balanceOf(line) : foreign ? balanceOf(foreign) : 0n;
  return { id, date, amount, description, source, partyId };
}

export function withAmountAmong({ currency }: MoneyAccountRecord, amounts: Money[]): Filter<LineRecord> {
  const [debit, credit] = currency === 'TRY' ? ['debit', 'credit'] : ['foreign.debit', 'foreign.credit'];
  return {
    $or: [
      { [debit]: { $in: amounts.filter((amount) => amount > 0n) } },
      { [credit]: { $in: amounts.flatMap((amount) => (amount < 0n ? -amount : [])) } },
    ],
  };
}

/** The account's movements that no statement line accounts for yet. One that was reversed is out, with its reversal. */
export async function findUnmatched(
  reader: Reader,
  account: MoneyAccountRecord,
  filter: Filter<LineRecord>,
): Promise<ReturnType<typeof bookedOf>[]> {
  const own = movementsOn(account);
  const lines = await reader
    .db(Lines)
    .find(
      { ...own, ...filter, 'source.cancellation': { $ne: true } },
      { sort: { position: 1 }, limit: MOST_READ },
    );
  const sourceIds = { $in: [...new Set(lines.map(({ source }) => source.id))] };
  const matched = await reader.db(BankLines).find({ state: 'matched', 'booked.source.id': sourceIds });
  const taken = new Set(matched.flatMap(({ booked }) => booked.map(({ id }) => id)));
  const reversals = await reader.db(Lines).find({
    ...own,
    position: { $gte: lines[0]?.date ?? '~' },
    'source.id': sourceIds,
    'source.cancellation': true,
  });
  // Ids are in order of entry, and a cheque can be collected again after its collection was taken back.
  const isReversed = ({ _id, source }: LineRecord): boolean =>
    reversals.some((reversal) => reversal.source.id === source.id && reversal._id > _id);
  return lines
    .filter((line) => !taken.has(line._id) && !isReversed(line))
    .map((line) => bookedOf(account, line))
    .filter(({ amount }) => amount !== 0n);
}

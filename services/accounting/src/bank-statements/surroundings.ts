import { partiesApi, type BankDecision, type BankSuggestion } from '@ta/contracts';
import { abs, addDays, type Money } from '@ta/domain';
import { nullIfUnreachable, PartyCopies, type Context, type Filter, type Reader } from '@ta/service-kit';
import { accountsByCode } from '../chart/account.model';
import { Cheques, nameOfCheque } from '../cheques/cheque.model';
import { during, Entries } from '../ledger/ledger.model';
import { MoneyAccounts, type MoneyAccountRecord } from '../money-accounts/money-account.model';
import {
  DEBTS,
  NOT_YET,
  OLDEST_DUE_FIRST,
  OpenItems,
  type OpenItemRecord,
} from '../open-items/open-item.model';
import { BankLines, type BankLineRecord } from './bank-line.model';
import { findUnmatched, withAmountAmong } from './booked-lines';
import { cluesOf } from './clues';
import {
  DAYS_APART,
  suggestMatches,
  type KnownParty,
  type OpenDocument,
  type OpenLine,
  type Surroundings,
} from './suggest';

const MOST_DOCUMENTS = 2000;

/** Suggestions are worked out when asked for, so they follow the books and each confirmed line. */
export async function suggestFor(
  ctx: Context,
  account: MoneyAccountRecord,
  records: BankLineRecord[],
): Promise<Map<string, BankSuggestion>> {
  const dates = records.map(({ date }) => date).sort();
  const [first, last] = [dates[0], dates.at(-1)];
  if (!first || !last) return new Map();
  const accounts = await ctx.db(MoneyAccounts).find({ isArchived: false, currency: account.currency });
  const otherAccounts = accounts
    .filter(({ _id }) => _id !== account._id)
    .map((other) => ({ ...other, id: other._id }));
  const habits = await readHabits(ctx, account, records, otherAccounts);
  const lines = records.map(({ _id: id, date, amount, description, habit }): OpenLine => ({
    id,
    date,
    amount,
    clues: cluesOf(description),
    earlier: habits.get(habit),
  }));

  const amounts = lines.map(({ amount }) => amount);
  const near = during({ from: addDays(first, -DAYS_APART.most), to: addDays(last, DAYS_APART.most) });
  const [booked, documents, cheques] = await Promise.all([
    findUnmatched(ctx, account, { ...near, ...withAmountAmong(account, amounts) }),
    readDocuments(ctx, account, lines),
    account.currency === 'TRY' ? readCheques(ctx, account, amounts) : [],
  ]);
  const parties = await readParties(ctx, lines, documents);
  const takesExpenses = account.currency === 'TRY';
  return suggestMatches(lines, { booked, documents, cheques, parties, otherAccounts, takesExpenses });
}

/** The last choice for each kind of line, without what held for that one line only. Undoing a match forgets it. */
async function readHabits(
  reader: Reader,
  account: MoneyAccountRecord,
  records: BankLineRecord[],
  otherAccounts: Surroundings['otherAccounts'],
): Promise<Map<string | null, OpenLine['earlier']>> {
  const habit = { $in: records.flatMap((line) => line.habit ?? []) };
  const kinds = { $in: ['party', 'transfer', 'expense', 'account'] };
  const rows = await reader
    .db(BankLines)
    .aggregate<{ _id: string; decision: BankDecision }>([
      { $match: { state: 'matched', habit, accountId: account._id, 'decision.kind': kinds } },
      { $sort: { decidedAt: 1 } },
      { $group: { _id: '$habit', decision: { $last: '$decision' } } },
    ]);
  const codes = rows.flatMap(({ decision }) =>
    decision.kind === 'expense'
      ? decision.expenseAccount
      : decision.kind === 'account'
        ? decision.account
        : [],
  );
  const chart = await accountsByCode(reader, codes);
  const titled = (code: string): string => `${code} ${chart.get(code)?.name ?? ''}`;

  function again(decision: BankDecision): OpenLine['earlier'] {
    if (decision.kind === 'party') return { decision, title: '' };
    if (decision.kind === 'expense')
      return { decision: { ...decision, date: null }, title: titled(decision.expenseAccount) };
    if (decision.kind === 'account')
      return { decision: { kind: 'account', account: decision.account }, title: titled(decision.account) };
    const other = otherAccounts.find(({ id }) => decision.kind === 'transfer' && id === decision.accountId);
    return other && { decision: { kind: 'transfer', accountId: other.id }, title: other.name };
  }
  return new Map(rows.map(({ _id, decision }) => [_id, again(decision)]));
}

/** The open invoices that a line quotes, or whose open amount is a line's. */
async function readDocuments(
  reader: Reader,
  { currency }: MoneyAccountRecord,
  lines: OpenLine[],
): Promise<OpenDocument[]> {
  const numbers = lines.flatMap(({ clues }) => clues.numbers);
  const quoted = await reader.db(Entries).find({ words: { $in: numbers } }, { limit: MOST_DOCUMENTS });
  const wordsOf = new Map(quoted.map(({ source, words }) => [source.id, words]));
  const fitting: Filter<OpenItemRecord>[] = [
    { 'source.id': { $in: [...wordsOf.keys()] } },
    { [currency === 'TRY' ? 'open' : 'foreign.open']: { $in: lines.map(({ amount }) => amount) } },
  ];
  const items = await reader
    .db(OpenItems)
    .find(
      { closedOn: NOT_YET, currency, $and: [{ $or: DEBTS }, { $or: fitting }] },
      { sort: OLDEST_DUE_FIRST, limit: MOST_DOCUMENTS },
    );
  return items.map(({ source: { id, number }, partyId, date, open, foreign }) => ({
    id,
    number,
    partyId,
    date,
    open: foreign?.open ?? open,
    words: wordsOf.get(id) ?? [],
  }));
}

async function readCheques(
  reader: Reader,
  account: MoneyAccountRecord,
  amounts: Money[],
): Promise<Surroundings['cheques']> {
  const cheques = await reader.db(Cheques).find(
    {
      amount: { $in: amounts.map(abs) },
      state: { $in: ['portfolio', 'at-bank', 'issued'] },
      depositedAt: { $in: [null, account._id] },
    },
    { sort: { dueDate: 1 } },
  );
  return cheques.map((cheque) => ({
    ...cheque,
    id: cheque._id,
    title: cheque.partyName,
    name: nameOfCheque(cheque),
    amount: cheque.direction === 'in' ? cheque.amount : -cheque.amount,
  }));
}

/** Only the customers service knows IBANs. While it is down, numbers and amounts still find their parties. */
async function readParties(
  ctx: Context,
  lines: OpenLine[],
  documents: OpenDocument[],
): Promise<KnownParty[]> {
  const words = [...new Set(lines.flatMap(({ clues }) => clues.words))];
  const body = { words, ibans: lines.flatMap(({ clues }) => clues.ibans) };
  const chosen = lines.flatMap(({ earlier }) =>
    earlier?.decision.kind === 'party' ? earlier.decision.partyId : [],
  );
  const [recognised, copies] = await Promise.all([
    nullIfUnreachable(ctx.call(partiesApi.recogniseParties, { body })),
    PartyCopies.read(ctx, [...chosen, ...documents.map(({ partyId }) => partyId)]),
  ]);
  const parties: KnownParty[] = [...copies.values(), ...(recognised?.items ?? [])];
  return [...new Map(parties.map((party) => [party.id, party])).values()];
}

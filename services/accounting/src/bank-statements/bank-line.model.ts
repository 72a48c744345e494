import type {
  BankDecision,
  BankLine,
  BankLineState,
  BankStatement,
  BookedLine,
  ColumnMapping,
  Period,
  SourceDocument,
} from '@ta/contracts';
import { money, type BusinessDate, type Money } from '@ta/domain';
import { defineModel, field, type Reader, type RecordOf } from '@ta/service-kit';
import { during, sourceField } from '../ledger/ledger.model';

export const BankStatements = defineModel(
  'bankStatements',
  {
    accountId: field.text(),
    fileName: field.text(),
    from: field.text(),
    to: field.text(),
    closing: field.nullable(field.scaled()),
    added: field.integer(),
    /** How it was read, which holds for the account's next file with these headers. */
    headers: field.list(field.text()),
    mapping: field.json<ColumnMapping>(),
    createdAt: field.moment(),
  },
  [[{ accountId: 1, _id: 1 }]],
);

/** What the bank says happened. Amounts are in the account's currency, and positive coming in. */
export const BankLines = defineModel(
  'bankLines',
  {
    accountId: field.text(),
    statementId: field.text(),
    date: field.text(),
    /** Sorts by date, then as the bank listed them. */
    position: field.text(),
    amount: field.scaled(),
    balance: field.nullable(field.scaled()),
    description: field.text(),
    reference: field.nullable(field.text()),
    /** Equal for files that word a movement alike. */
    layout: field.text(),
    /** Equal for lines that repeat, such as each month's rent; see `habitOf`. */
    habit: field.nullable(field.text()),
    state: field.text<BankLineState>(),
    decision: field.json<BankDecision | null>(),
    decidedAt: field.nullable(field.moment()),
    booked: field.list(
      field.object({
        id: field.text(),
        date: field.text(),
        amount: field.scaled(),
        description: field.text(),
        source: sourceField,
      }),
    ),
    words: field.list(field.text()),
  },
  [
    [{ accountId: 1, state: 1, position: 1, _id: 1 }],
    [{ statementId: 1, state: 1 }],
    [{ 'booked.source.id': 1 }, { partialFilterExpression: { state: 'matched' } }],
    [{ habit: 1, decidedAt: 1 }, { partialFilterExpression: { state: 'matched' } }],
  ],
);

export type BankStatementRecord = RecordOf<typeof BankStatements>;
export type BankLineRecord = RecordOf<typeof BankLines>;

export interface Booked {
  id: string;
  date: BusinessDate;
  amount: Money;
  description: string;
  source: SourceDocument;
}

export const UNDECIDED: Pick<BankLineRecord, 'state' | 'decision' | 'decidedAt' | 'booked'> = {
  state: 'open',
  decision: null,
  decidedAt: null,
  booked: [],
};

/** Naming every state lets a query by date use the one index. */
export const ANY_STATE: { $in: BankLineState[] } = { $in: ['open', 'matched', 'ignored'] };

export const getBankLine = (reader: Reader, id: string): Promise<BankLineRecord> =>
  reader.db(BankLines).get(id, 'Ekstre satırı');

export const isEntered = ({ state, decision }: BankLineRecord): boolean =>
  state === 'matched' && decision?.kind !== 'booked';

/** By money account. */
export async function countOpenLines(reader: Reader, period: Period): Promise<Map<string, number>> {
  const rows = await reader
    .db(BankLines)
    .aggregate<{ _id: string; count: number }>([
      { $match: { state: 'open', ...during(period) } },
      { $group: { _id: '$accountId', count: { $sum: 1 } } },
    ]);
  return new Map(rows.map(({ _id, count }) => [_id, count]));
}

export function presentBooked({ id, date, amount, description, source }: Booked): BookedLine {
  return { id, date, amount: money.format(amount), description, source };
}

export function presentBankLine(line: BankLineRecord): BankLine {
  const { _id: id, date, description, reference, state } = line;
  const [amount, booked] = [money.format(line.amount), line.booked.map(presentBooked)];
  return {
    id,
    date,
    description,
    reference,
    amount,
    state,
    booked,
    isEntered: isEntered(line),
    suggestion: null,
  };
}

export function presentBankStatement(statement: BankStatementRecord): BankStatement {
  const { _id: id, fileName, from, to, added } = statement;
  const closing = statement.closing === null ? null : money.format(statement.closing);
  return { id, fileName, from, to, closing, added, createdAt: statement.createdAt.toISOString() };
}

import type { Period, SelectedLine, Statement, StatementQuery } from '@ta/contracts';
import { addDays, money, type Money } from '@ta/domain';
import { listPage, type Filter, type Reader } from '@ta/service-kit';
import { during, FOREIGN_SIDES, Lines, LineTotals, type LineRecord } from '../ledger/ledger.model';
import { balanceOf, SIDES, type Turnover } from '../ledger/turnover';
import { presentLine } from './present-entry';

/** Whose statement it is: its lines, and the quickest way to total them over a period. */
interface Subject {
  lines: Filter<LineRecord>;
  /** Shows the lines' foreign amounts instead of their lira. */
  inCurrency?: boolean;
  turnover(reader: Reader, period: Period): Promise<Turnover>;
}

/** A page of lines with the running balance, in either order. */
export async function readStatement(
  reader: Reader,
  query: StatementQuery,
  subject: Subject,
): Promise<Statement> {
  const filter = { ...subject.lines, ...during(query) };
  const total = LineTotals.sum(reader, subject.lines, query).then(({ count }) => count);
  const [page, opening, turnover] = await Promise.all([
    listPage(reader.db(Lines), { query, filter, sorts: { date: 'position' }, total }, (line) => line),
    query.from ? balanceBeforeDay(reader, subject, query.from) : 0n,
    subject.turnover(reader, query),
  ]);

  const inOrder = <T>(items: T[]): T[] => (query.sort === 'date' ? items : items.toReversed());
  const lines = inOrder(page.items).map((line) => (subject.inCurrency ? { ...line, ...line.foreign } : line));
  let balance = lines[0] ? await balanceBeforeLine(reader, subject, lines[0]) : 0n;
  const items = lines.map((line) => ({
    ...presentSelectedLine(line),
    balance: money.format((balance += balanceOf(line))),
  }));
  return {
    ...page,
    items: inOrder(items),
    opening: money.format(opening),
    debit: money.format(turnover.debit),
    credit: money.format(turnover.credit),
    closing: money.format(opening + balanceOf(turnover)),
  };
}

async function balanceBeforeDay(reader: Reader, subject: Subject, date: string): Promise<Money> {
  return balanceOf(await subject.turnover(reader, { to: addDays(date, -1) }));
}

async function balanceBeforeLine(reader: Reader, subject: Subject, line: LineRecord): Promise<Money> {
  const earlierThatDay = { ...subject.lines, position: { $gte: line.date, $lt: line.position } };
  const [before, thatDay] = await Promise.all([
    balanceBeforeDay(reader, subject, line.date),
    reader.db(Lines).sum(earlierThatDay, subject.inCurrency ? FOREIGN_SIDES : SIDES),
  ]);
  return before + balanceOf(thatDay);
}

export function presentSelectedLine(line: LineRecord): SelectedLine {
  const { _id: id, entryId, entryNumber, date, dueDate, kind, description, source } = line;
  const heading = { id, entryId, entryNumber, date, dueDate, kind, description, source };
  return { ...heading, ...presentLine(line) };
}

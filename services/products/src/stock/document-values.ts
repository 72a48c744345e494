import type { DocumentValues, DocumentValuesQuery, SourceDocument } from '@ta/contracts';
import { money, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { Moves } from './move.model';

const MOVES_PER_PAGE = 5000;

/** What each document's moves add to the value of stock. A page ends with a whole document. */
export async function listDocumentValues(
  reader: Reader,
  { date, after = '' }: DocumentValuesQuery,
): Promise<DocumentValues> {
  const [last] = await reader
    .db(Moves)
    .aggregate<{ source: SourceDocument }>([
      { $match: { 'source.id': { $gt: after } } },
      { $sort: { 'source.id': 1 } },
      { $skip: MOVES_PER_PAGE },
      { $limit: 1 },
    ]);
  const next = last?.source.id ?? null;
  const rows = await reader
    .db(Moves)
    .aggregate<{ source: SourceDocument; value: Money }>([
      { $match: { 'source.id': { $gt: after, ...(next && { $lte: next }) }, date: { $lte: date } } },
      { $group: { _id: '$source.id', source: { $first: '$source' }, value: { $sum: '$value' } } },
    ]);
  return { items: rows.map(({ source, value }) => ({ source, value: money.format(value) })), next };
}

import type { SlowMover, SlowMoversQuery, SourceDocument } from '@ta/contracts';
import { daysBetween, type BusinessDate } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { Moves } from '../stock/move.model';
import { goodsMatching, presentValued, sortRows, type ValuedRow } from './valued-rows';

/** Transfers, waste and count differences say nothing about demand. */
const USES: SourceDocument['type'][] = ['sale-delivery', 'sale-invoice', 'work-order'];

export type SlowRow = ValuedRow & Pick<SlowMover, 'lastUsed' | 'idleDays'>;

async function latestDates(reader: Reader, stages: object[]): Promise<Map<string, BusinessDate>> {
  const rows = await reader
    .db(Moves)
    .aggregate<{ _id: string; date: BusinessDate }>([
      ...stages,
      { $group: { _id: '$itemId', date: { $max: '$date' } } },
    ]);
  return new Map(rows.map(({ _id, date }) => [_id, date]));
}

/** A document's moves are netted first, so that a cancelled sale is no sale. */
const LAST_USED = [
  { $match: { 'source.type': { $in: USES } } },
  {
    $group: {
      _id: { itemId: '$itemId', sourceId: '$source.id' },
      itemId: { $first: '$itemId' },
      date: { $max: '$date' },
      net: { $sum: '$quantity' },
    },
  },
  { $match: { net: { $lt: 0 } } },
];

/** A receipt that leaves just its own quantity on hand found the shelf empty. */
const LAST_RESTOCKED = [
  {
    $match: {
      'source.type': { $ne: 'transfer' },
      'source.cancellation': { $ne: true },
      quantity: { $gt: 0n },
      $expr: { $eq: ['$quantity', '$after.quantity'] },
    },
  },
];

export async function findSlowMovers(
  reader: Reader,
  query: SlowMoversQuery,
  today: BusinessDate,
): Promise<SlowRow[]> {
  const items = await reader
    .db(Items)
    .find({ ...goodsMatching(query), 'stock.quantity': { $gt: 0n } }, { omit: ['words'] });
  const used = await latestDates(reader, LAST_USED);
  const restocked = await latestDates(reader, LAST_RESTOCKED);

  const rows = items.map((item): SlowRow => {
    const lastUsed = used.get(item._id) ?? null;
    const arrived = restocked.get(item._id) ?? today;
    const since = lastUsed && lastUsed > arrived ? lastUsed : arrived;
    return { item, ...item.stock, lastUsed, idleDays: daysBetween(since, today) };
  });
  return sortRows(
    rows.filter(({ idleDays }) => idleDays >= query.days),
    query.sort,
  );
}

export function presentSlowMover(row: SlowRow): SlowMover {
  return { ...presentValued(row), lastUsed: row.lastUsed, idleDays: row.idleDays };
}

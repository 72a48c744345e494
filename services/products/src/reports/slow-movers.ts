import type { SlowMover, SlowMoversQuery, SourceDocument } from '@ta/contracts';
import { daysBetween, type BusinessDate } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { Items, type ItemRecord } from '../catalogue/item.model';
import { lastMovesBy, Moves } from '../stock/move.model';
import { goodsMatching, presentValued, sortRows, type ValuedRow } from './valued-rows';

/** Transfers, waste and count differences say nothing about demand. */
const USES: SourceDocument['type'][] = ['sale-delivery', 'sale-invoice', 'work-order'];

export type SlowRow = ValuedRow & Pick<SlowMover, 'lastUsed' | 'idleDays'>;

async function latestDates(
  reader: Reader,
  items: ItemRecord[],
  stages: object[],
): Promise<Map<string, BusinessDate>> {
  const rows = await reader
    .db(Moves)
    .aggregate<{ _id: string; date: BusinessDate }>([
      { $match: { itemId: { $in: items.map(({ _id }) => _id) } } },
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
  const inStock = await reader
    .db(Items)
    .find({ ...goodsMatching(query), 'stock.quantity': { $gt: 0n } }, { omit: ['words'] });
  // A product whose very last move is a recent use is not slow, which spares reading the longest histories.
  const lastMoves = await lastMovesBy(reader, '9999-12-31');
  const items = inStock.filter(({ _id }) => {
    const last = lastMoves.get(_id);
    const isUse = last && last.quantity < 0n && USES.includes(last.source.type) && !last.source.cancellation;
    return !isUse || daysBetween(last.date, today) >= query.days;
  });
  const used = await latestDates(reader, items, LAST_USED);
  const restocked = await latestDates(reader, items, LAST_RESTOCKED);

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

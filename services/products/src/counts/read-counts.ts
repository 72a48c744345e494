import type { CountLine, countsApi, CountSheet, Input, Page } from '@ta/contracts';
import { money, quantity, sumBy, type BusinessDate } from '@ta/domain';
import { listPage, searchFilter, type Context, type Reader } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { labelOf } from '../warehouses/levels';
import { Warehouses } from '../warehouses/warehouse.model';
import { CountLines, Counts, presentCount, type CountRecord } from './count.model';
import { compareLines, type ComparedLine } from './differences';

export function presentLine({ item, book, entry, difference, value }: ComparedLine): CountLine {
  return {
    ...labelOf(item),
    book: quantity.format(book),
    counted: entry && quantity.format(entry.counted),
    countedAt: entry?.at.toISOString() ?? null,
    difference: entry && quantity.format(difference),
    value: entry && money.format(value),
  };
}

export async function presentSheet(
  reader: Reader,
  count: CountRecord,
  today: BusinessDate,
): Promise<CountSheet> {
  const counted = await reader.db(CountLines).find({ countId: count._id, entry: { $ne: null } });
  const differing = (await compareLines(reader, count, counted, today)).filter(
    (line) => line.difference !== 0n,
  );
  const { name } = await reader.db(Warehouses).get(count.warehouseId, 'Depo');
  return {
    ...presentCount(count, name),
    differingCount: differing.length,
    surplus: money.format(sumBy(differing, ({ value }) => (value > 0n ? value : 0n))),
    shortage: money.format(sumBy(differing, ({ value }) => (value < 0n ? -value : 0n))),
  };
}

const SHOWN = {
  counted: (line: ComparedLine): boolean => line.entry !== null,
  uncounted: (line: ComparedLine): boolean => line.entry === null,
  differing: (line: ComparedLine): boolean => line.difference !== 0n,
};

export async function listCountLines(
  ctx: Context,
  { params, query }: Input<typeof countsApi.listCountLines>,
): Promise<Page<CountLine>> {
  const compared = await ctx.snapshot(async (reader) => {
    const count = await reader.db(Counts).get(params.id, 'Sayım');
    return compareLines(reader, count, await reader.db(CountLines).find({ countId: count._id }), ctx.today());
  });
  const shown = query.show ? compared.filter(SHOWN[query.show]) : compared;
  const lines = new Map(shown.map((line) => [line.itemId, presentLine(line)]));
  const filter = { _id: { $in: [...lines.keys()] }, ...searchFilter(query.q) };
  const sorts = { name: 'sortName', code: 'sortCode' };
  const page = await listPage(ctx.db(Items), { query, filter, sorts }, (item) => lines.get(item._id));
  return { ...page, items: page.items.filter((line) => line !== undefined) };
}

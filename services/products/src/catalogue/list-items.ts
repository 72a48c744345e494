import type { Input, itemsApi, Reply, StockFilter } from '@ta/contracts';
import { money } from '@ta/domain';
import { listPage, searchFilter, type Filter, type Reader } from '@ta/service-kit';
import { Items, presentItem, type ItemRecord } from './item.model';

type ListItems = typeof itemsApi.listItems;

export const STOCK_FILTERS: Record<StockFilter, Filter<ItemRecord>> = {
  in: { 'stock.quantity': { $gt: 0n } },
  out: { 'stock.quantity': 0n, kind: 'goods', archived: false },
  low: { minimumStock: { $gt: 0n }, archived: false, $expr: { $lt: ['$stock.quantity', '$minimumStock'] } },
};

const SORTS = { name: 'sortName', code: 'sortCode', quantity: 'stock.quantity', value: 'stock.value' };

export async function listItems(reader: Reader, query: Input<ListItems>['query']): Promise<Reply<ListItems>> {
  const { q, kind, barcode, stock, category, archived = false } = query;
  const filter = {
    ...searchFilter(q),
    ...(kind && { kind }),
    archived,
    ...(category && { category }),
    ...(barcode && { barcodes: barcode }),
    ...(stock && { $and: [STOCK_FILTERS[stock]] }),
  };
  const [page, { value }] = await Promise.all([
    listPage(reader.db(Items), { query, filter, sorts: SORTS }, presentItem),
    reader.db(Items).sum(filter, { value: 'stock.value' }),
  ]);
  return { ...page, totals: { value: money.format(value) } };
}

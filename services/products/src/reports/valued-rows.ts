import type { ValuedStock } from '@ta/contracts';
import { money, perUnit, quantity, sumBy, unitPrice, type StockPosition } from '@ta/domain';
import { searchFilter, type Filter } from '@ta/service-kit';
import type { ItemRecord } from '../catalogue/item.model';

/** A report's row: a product with the stock that the report found for it. */
export interface ValuedRow extends StockPosition {
  item: ItemRecord;
  idleDays?: number;
}

const SORT_VALUES = {
  name: ({ item }: ValuedRow) => item.sortName,
  code: ({ item }: ValuedRow) => item.sortCode,
  value: ({ value }: ValuedRow) => value,
  idleDays: ({ idleDays = 0 }: ValuedRow) => idleDays,
};
type SortKey = keyof typeof SORT_VALUES;

export function goodsMatching({ q, category }: { q?: string; category?: string }): Filter<ItemRecord> {
  return { kind: 'goods', ...searchFilter(q), ...(category && { category }) };
}

export function sortRows<Row extends ValuedRow>(rows: Row[], sort: SortKey | `-${SortKey}`): Row[] {
  const valueOf = SORT_VALUES[sort.replace('-', '') as SortKey];
  const direction = sort.startsWith('-') ? -1 : 1;
  const compare = (a: string | number | bigint, b: typeof a): number => Number(a > b) - Number(a < b);
  return rows.sort(
    (a, b) => direction * compare(valueOf(a), valueOf(b)) || compare(a.item.sortCode, b.item.sortCode),
  );
}

export const totalValueOf = (rows: readonly ValuedRow[]): string =>
  money.format(sumBy(rows, ({ value }) => value));

export function presentValued({ item, ...stock }: ValuedRow): ValuedStock {
  const { _id, code, name, unit, category, stockClass } = item;
  return {
    productId: _id,
    code,
    name,
    unit,
    category,
    stockClass,
    quantity: quantity.format(stock.quantity),
    unitCost: unitPrice.format(perUnit(stock.value, stock.quantity)),
    value: money.format(stock.value),
  };
}

import { Refusal, type FieldError } from '@ta/contracts';
import { formatDate, formatNumber, quantity, UNIT_NAMES, type BusinessDate, type Quantity } from '@ta/domain';
import type { ItemRecord } from '../catalogue/item.model';
import { hasMovesAfter } from '../stock/move.model';
import { levelOf } from '../warehouses/levels';
import type { WarehouseRecord } from '../warehouses/warehouse.model';
import type { DatedQuantity } from './hold.model';

export const INSUFFICIENT_STOCK = 'stock/insufficient';

const MAX_PRODUCTS_IN_DETAIL = 3;

export function describeShortage(
  item: ItemRecord,
  warehouse: WarehouseRecord,
  wanted: DatedQuantity,
  available: DatedQuantity,
): string {
  const amount = (count: Quantity): string =>
    `${formatNumber(quantity.format(count))} ${UNIT_NAMES[item.unit]}`;
  const figures = `kullanılabilir ${amount(available.quantity)}, istenen ${amount(wanted.quantity)}`;
  const elsewhere = item.stock.quantity - levelOf(item, warehouse._id);
  const place = elsewhere > 0n ? ` ${warehouse.name} dışındaki depolarda ${amount(elsewhere)} var.` : '';
  return `${item.name} için stok yetersiz: ${figures}.${describeDay(item, wanted.date, available.date)}${place}`;
}

// Where the limit is not today's stock, the figure on the screen would seem to contradict the refusal.
function describeDay(item: ItemRecord, date: BusinessDate, limitedOn: BusinessDate): string {
  if (limitedOn > date) return ` Fazlası, ${formatDate(limitedOn)} tarihinde stoğu eksiye düşürür.`;
  return hasMovesAfter(item, date) ? ` ${formatDate(date)} tarihindeki stok esas alındı.` : '';
}

/** One error for each line that is short; the lines of one product share a message. */
export function insufficientStock(errors: FieldError[]): Refusal {
  const messages = [...new Set(errors.map((error) => error.message))];
  const unnamed = messages.splice(MAX_PRODUCTS_IN_DETAIL).length;
  if (unnamed > 0) messages.push(`${unnamed} üründe daha stok yetersiz.`);
  return new Refusal(409, INSUFFICIENT_STOCK, messages.join(' '), errors);
}

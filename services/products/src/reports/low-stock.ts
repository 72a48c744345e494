import type { Notification, NotificationFeed } from '@ta/contracts';
import { formatNumber, quantity, UNIT_NAMES } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { Items, type ItemRecord } from '../catalogue/item.model';
import { STOCK_FILTERS } from '../catalogue/list-items';

/** Leaves room in the bell for other modules; the product list has the rest. */
const MAX_ALERTS = 8;

function alertFor({ _id, name, unit, stock, minimumStock }: ItemRecord): Notification {
  const inWords = (count: bigint): string => `${formatNumber(quantity.format(count))} ${UNIT_NAMES[unit]}`;
  const isOut = stock.quantity === 0n;
  return {
    // Running out is news even to someone who has read that it was low.
    id: `${_id}:${isOut ? 'out' : 'low'}`,
    title: name,
    detail: `${isOut ? 'Stokta yok' : `${inWords(stock.quantity)} kaldı`} · asgari ${inWords(minimumStock ?? 0n)}`,
    href: `/products/${_id}`,
    tone: isOut ? 'bad' : 'warn',
  };
}

export async function listLowStockAlerts(reader: Reader): Promise<NotificationFeed> {
  const [items, total] = await Promise.all([
    reader.db(Items).find(STOCK_FILTERS.low, { sort: { 'stock.quantity': 1, _id: 1 }, limit: MAX_ALERTS }),
    reader.db(Items).count(STOCK_FILTERS.low),
  ]);
  return { items: items.map(alertFor), total };
}

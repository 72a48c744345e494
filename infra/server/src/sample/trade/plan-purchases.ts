import { formatDocumentNumber, yearOf, type BusinessDate } from '@ta/domain';
import { GOODS, type Good } from '../chapters/catalogue';
import { SUPPLIERS, type Supplier } from '../chapters/parties';
import type { Dice } from '../dice';
import { priceOn, workingDaysUpTo, type PlannedInvoice } from './deals';

const WORKING_DAYS_BETWEEN_DELIVERIES = 20;
const SPARE_STOCK_LIRA = 9000;
/** Bought only to order, so that the sample has goods that have run out. */
const NOT_KEPT = ['YAG-107', 'AMB-106'];

/** Each supplier delivers on the first day and then every few weeks, enough for what will sell until the next. */
export function planPurchases(
  dice: Dice,
  sales: readonly PlannedInvoice[],
  today: BusinessDate,
): PlannedInvoice<Supplier>[] {
  const days = workingDaysUpTo(today);
  const bought = new Map<Good, number>();

  function orderOf(good: Good, nextDelivery: BusinessDate | undefined): number {
    const sold = sales
      .filter(({ date }) => !nextDelivery || date < nextDelivery)
      .flatMap(({ lines }) => lines.filter(({ item }) => item === good))
      .reduce((total, { count }) => total + count, 0);
    const before = bought.get(good) ?? 0;
    const wanted = NOT_KEPT.includes(good.code)
      ? sold
      : Math.ceil((sold + SPARE_STOCK_LIRA / good.cost) / 10) * 10;
    bought.set(good, wanted);
    return wanted - before;
  }

  return SUPPLIERS.flatMap((party, turn) => {
    const deliveries = days.filter(
      (_, index) => index === 0 || (index + 4 * turn) % WORKING_DAYS_BETWEEN_DELIVERIES === 0,
    );
    let serial = dice.between(1000, 9000);
    return deliveries.map((date, index): PlannedInvoice<Supplier> => {
      serial += dice.between(40, 300);
      const lines = GOODS.filter(({ range }) => range === party.range).map((item) => ({
        item,
        count: orderOf(item, deliveries[index + 1]),
        price: priceOn(date, today, item.cost),
        discountRates: [],
      }));
      return {
        direction: 'purchase',
        party,
        date,
        issue: true,
        supplierNumber: formatDocumentNumber(party.series, yearOf(date), serial),
        lines: lines.filter(({ count }) => count > 0),
      };
    });
  }).filter(({ lines }) => lines.length > 0);
}

import { money, type BusinessDate } from '@ta/domain';
import { DELIVERY, GOODS } from '../chapters/catalogue';
import { CUSTOMERS, type Customer } from '../chapters/parties';
import type { Dice } from '../dice';
import { priceOn, workingDaysUpTo, type PlannedInvoice } from './deals';

/** What a customer of size 1 spends on a line, in lira. */
const LINE_VALUE = { low: 1200, high: 3600 };

export function planSale(
  dice: Dice,
  party: Customer,
  date: BusinessDate,
  today: BusinessDate,
): PlannedInvoice<Customer> {
  const { ranges, size, discountRates } = party;
  const wanted = GOODS.filter(({ range }) => ranges.includes(range));
  const goods = dice.some(wanted, dice.between(2, 4) + size - 1).map((item) => ({
    item,
    count: Math.ceil((dice.between(LINE_VALUE.low, LINE_VALUE.high) * size) / item.price),
    price: priceOn(date, today, item.price),
    discountRates,
  }));
  const delivery = {
    item: DELIVERY,
    count: 1,
    price: priceOn(date, today, DELIVERY.price),
    discountRates: [],
  };
  return {
    direction: 'sale',
    party,
    date,
    issue: true,
    lines: dice.chance(25) ? [...goods, delivery] : goods,
    discount: dice.chance(10) ? BigInt(size * 100) * money.one : undefined,
  };
}

/** One or two sales a day. Customers come in rounds, the larger ones oftener, so none stays away for long. */
export function planSales(dice: Dice, today: BusinessDate): PlannedInvoice<Customer>[] {
  const days = workingDaysUpTo(today);
  const waiting: Customer[] = [];

  return days.flatMap((date, index) => {
    // Business grows: a second sale gets likelier as the months go by.
    const count = dice.chance((40 * index) / days.length) ? 2 : 1;
    if (waiting.length < count) waiting.push(...CUSTOMERS.filter(({ size }) => size > 1 || dice.chance(70)));
    return Array.from({ length: count }, () => waiting.splice(dice.between(0, waiting.length - 1), 1))
      .flat()
      .map((customer) => planSale(dice, customer, date, today));
  });
}

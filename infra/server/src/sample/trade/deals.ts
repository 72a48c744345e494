import type { Direction, PaymentDirection, PaymentMethod } from '@ta/contracts';
import {
  addDays,
  computeInvoiceTotals,
  daysBetween,
  money,
  percent,
  quantity,
  unitPrice,
  weekdayOf,
  type BusinessDate,
  type Money,
} from '@ta/domain';
import type { Priced } from '../chapters/catalogue';
import type { Customer, Supplier } from '../chapters/parties';

export interface PlannedLine {
  item: Priced;
  count: number;
  price: Money;
  discountRates: string[];
}

export interface PlannedInvoice<Party = Customer | Supplier> {
  direction: Direction;
  party: Party;
  date: BusinessDate;
  issue: boolean;
  lines: PlannedLine[];
  discount?: Money;
  supplierNumber?: string;
  note?: string;
}

export interface PlannedPayment {
  direction: PaymentDirection;
  party: Customer | Supplier;
  date: BusinessDate;
  amount: Money;
  method: PaymentMethod;
}

const DAYS_OF_TRADE = 182;
const SATURDAY = 5;
const MONTHLY_PRICE_RISE = 0.015;

/** The weekdays of the last six months. Today is always among them. */
export function workingDaysUpTo(today: BusinessDate): BusinessDate[] {
  return Array.from({ length: DAYS_OF_TRADE + 1 }, (_, index) =>
    addDays(today, index - DAYS_OF_TRADE),
  ).filter((date) => date === today || weekdayOf(date) < SATURDAY);
}

/** What today's list price was on an earlier date, to the half lira. */
export function priceOn(date: BusinessDate, today: BusinessDate, listPrice: number): Money {
  const monthsAgo = Math.floor(daysBetween(date, today) / 30);
  return BigInt(Math.round(listPrice * (1 - MONTHLY_PRICE_RISE * monthsAgo) * 2)) * (money.one / 2n);
}

export function payableOf({ lines, discount }: PlannedInvoice): Money {
  const priced = lines.map(({ item, count, price, discountRates }) => ({
    quantity: BigInt(count) * quantity.one,
    unitPrice: (price * unitPrice.one) / money.one,
    vatRate: percent.parse(item.vatRate),
    discountRates: discountRates.map((rate) => percent.parse(rate)),
  }));
  return computeInvoiceTotals({ lines: priced, discount }).payable;
}

import { addDays, daysBetween, money, sumBy, type BusinessDate, type Money } from '@ta/domain';
import type { Customer } from '../chapters/parties';
import type { Dice } from '../dice';
import { payableOf, workingDaysUpTo, type PlannedInvoice, type PlannedPayment } from './deals';

/** Larger sums must go through a bank (VUK General Communiqué 459). */
const CASH_LIMIT: Money = 30_000n * money.one;
const ROUND_SUM: Money = 1000n * money.one;

/** Customers without a term pay on the spot, and the rest around the due date, until they stop. */
export function planCollections(
  dice: Dice,
  sales: readonly PlannedInvoice<Customer>[],
  today: BusinessDate,
): PlannedPayment[] {
  const days = workingDaysUpTo(today);
  const stopped = new Set<Customer>();

  return sales.flatMap((sale): PlannedPayment[] => {
    const { party } = sale;
    if (stopped.has(party)) return [];
    let amount = payableOf(sale);
    if (daysBetween(sale.date, today) <= (party.unpaidDays ?? -1)) {
      stopped.add(party);
      amount = (amount / 3n / ROUND_SUM) * ROUND_SUM;
    }
    const meant = party.termDays === 0 ? sale.date : addDays(sale.date, party.termDays + dice.between(-5, 2));
    const date = days.find((day) => day >= meant);
    const method = party.termDays === 0 && amount <= CASH_LIMIT && dice.chance(40) ? 'cash' : 'bank';
    return date && amount > 0n ? [{ direction: 'in', party, date, amount, method }] : [];
  });
}

/** Each purchase is paid when it is due, or as soon after as there is the money. */
export function planSupplierPayments(
  purchases: readonly PlannedInvoice[],
  collections: readonly PlannedPayment[],
  today: BusinessDate,
): PlannedPayment[] {
  const unpaid = new Set(purchases.toSorted((a, b) => a.date.localeCompare(b.date)));
  const funds = { cash: 0n, bank: 0n };
  const payments: PlannedPayment[] = [];

  for (const date of workingDaysUpTo(today)) {
    for (const method of ['cash', 'bank'] as const) {
      const collected = collections.filter((each) => each.date === date && each.method === method);
      funds[method] += sumBy(collected, ({ amount }) => amount);
    }
    for (const purchase of unpaid) {
      if (addDays(purchase.date, purchase.party.termDays) > date) continue;
      const amount = payableOf(purchase);
      const method = amount <= CASH_LIMIT && amount <= funds.cash ? 'cash' : 'bank';
      if (amount > funds[method]) break;
      funds[method] -= amount;
      unpaid.delete(purchase);
      payments.push({ direction: 'out', party: purchase.party, date, amount, method });
    }
  }
  return payments;
}

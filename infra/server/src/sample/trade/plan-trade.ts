import type { BusinessDate } from '@ta/domain';
import { CUSTOMERS } from '../chapters/parties';
import { Dice } from '../dice';
import type { PlannedInvoice, PlannedPayment } from './deals';
import { planCollections, planSupplierPayments } from './plan-payments';
import { planPurchases } from './plan-purchases';
import { planSale, planSales } from './plan-sales';

const SEED = 20_260_101;

/** By date; within a day goods come in before they go out, and so does money. */
export function planTrade(today: BusinessDate): (PlannedInvoice | PlannedPayment)[] {
  const dice = new Dice(SEED);
  const sales = planSales(dice, today);
  const purchases = planPurchases(dice, sales, today);
  const collections = planCollections(dice, sales, today);
  const payments = planSupplierPayments(purchases, collections, today);
  const drafts = CUSTOMERS.slice(2, 4).map((customer) => {
    const sale = planSale(dice, customer, today, today);
    return { ...sale, issue: false, note: 'Müşterinin sipariş onayı bekleniyor.' };
  });
  return [...purchases, ...sales, ...collections, ...payments, ...drafts].sort((a, b) =>
    a.date.localeCompare(b.date),
  );
}

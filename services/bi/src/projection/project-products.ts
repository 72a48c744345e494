import { ItemSaved, NO_GROUP, StockAdjusted, StockCosted, StockRevalued, type Envelope } from '@ta/contracts';
import { money, quantity } from '@ta/domain';
import { eventsOf, type Transaction } from '@ta/service-kit';
import { FactBatch } from './fact-batch';
import { Products } from './projection.model';

export async function projectProducts(tx: Transaction, events: readonly Envelope[]): Promise<void> {
  await tx.db(Products).saveAll(
    eventsOf(ItemSaved, events).map(
      ({ data: { id, code, name, unit, category, minimumStock, archived } }) => ({
        _id: id,
        code,
        name,
        unit,
        category: category || NO_GROUP,
        minimumStock,
        archived,
      }),
    ),
  );

  const facts = new FactBatch();
  for (const { source, date, lines } of eventsOf(StockCosted, events).map(({ data }) => data)) {
    for (const line of lines) {
      const cost = money.parse(line.cost);
      const used = source.type.startsWith('sale') && { usedValue: cost };
      // The ledger counts a purchase's cost difference as cost of sales too, though no goods were sold.
      const isSale = used || cost !== 0n ? { isSale: true } : {};
      facts.add({ source, date, ...isSale }, line.productId, { cost, stockValue: -cost, ...used });
    }
  }
  for (const { source, date, lines } of eventsOf(StockRevalued, events).map(({ data }) => data)) {
    for (const { productId, amount } of lines)
      facts.add({ source, date }, productId, { stockValue: money.parse(amount) });
  }
  for (const { source, date, lines } of eventsOf(StockAdjusted, events).map(({ data }) => data)) {
    for (const line of lines) {
      const [stockValue, stockQuantity] = [money.parse(line.amount), quantity.parse(line.quantity ?? '0')];
      const used = line.reason === 'consumed' && { usedValue: -stockValue, usedQuantity: -stockQuantity };
      facts.add({ source, date }, line.productId, { stockValue, stockQuantity, ...used });
    }
  }
  await facts.write(tx);
}

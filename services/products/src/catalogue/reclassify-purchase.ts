import { DEFAULT_STOCK_CLASS, StockReclassified, type DocumentEffects } from '@ta/contracts';
import { money } from '@ta/domain';
import type { Transaction } from '@ta/service-kit';
import { Items } from './item.model';

/**
 * Sales takes a line's class from its own copy of the item, which may lag behind a change made just before
 * the first purchase. The item's class stands, and the books are told to move the amount.
 */
export async function reclassifyPurchase(tx: Transaction, document: DocumentEffects): Promise<void> {
  const { source, effectiveDate: date, direction, goods } = document;
  if (!source || direction !== 'purchase' || goods.length === 0) return;

  const items = await tx.db(Items).mapByIds(goods.map((move) => move.productId));
  const lines = goods.flatMap(({ line, productId, flow, value }) => {
    const from = document.lines[line]?.stockClass ?? DEFAULT_STOCK_CLASS;
    const to = items.get(productId)?.stockClass ?? DEFAULT_STOCK_CLASS;
    const amount = money.parse(value ?? '0') * (flow === 'in' ? 1n : -1n);
    return from === to ? [] : { from, to, amount: money.format(amount) };
  });
  if (lines.length > 0) tx.emit(StockReclassified, { date, source, lines });
}

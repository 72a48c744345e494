import type { Direction } from '@ta/contracts';
import { quantity, type Quantity } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { findFollowers, Lineage } from '../chain/lineage';
import { Documents, type DocumentFacts } from '../documents/document.model';

export interface Remainder {
  order: DocumentFacts;
  productId: string;
  left: Quantity;
}

/** What each open order still waits for, by product, the order due first at the top. */
export async function findRemainders(reader: Reader, onlyProductId?: string): Promise<Remainder[]> {
  const orders = await reader
    .db(Documents)
    .aggregate<{ _id: string }>([
      { $match: { isOpen: true, type: 'order', ...(onlyProductId && { 'lines.productId': onlyProductId }) } },
      { $project: { _id: 1 } },
    ]);
  const ids = orders.map(({ _id }) => _id);
  const open = await reader.db(Documents).find({ _id: { $in: ids } }, { sort: { dueDate: 1, _id: 1 } });
  const lineage = new Lineage([...open, ...(await findFollowers(reader, ids))]);

  return open.flatMap((order) => {
    const left = new Map<string, Quantity>();
    order.lines.forEach(({ productId, kind }, line) => {
      if (!productId || kind !== 'goods' || (onlyProductId && productId !== onlyProductId)) return;
      left.set(productId, (left.get(productId) ?? 0n) + lineage.remainingOf({ documentId: order._id, line }));
    });
    return [...left]
      .filter(([, count]) => count > 0n)
      .map(([productId, count]) => ({ order, productId, left: count }));
  });
}

export async function findDraftedPurchases(reader: Reader): Promise<Remainder[]> {
  const drafts = await reader.db(Documents).find({ status: 'draft', type: 'order', direction: 'purchase' });
  return drafts.flatMap((order) =>
    order.lines.flatMap(({ productId, kind, baseQuantity }) =>
      productId && kind === 'goods' ? { order, productId, left: quantity.parse(baseQuantity) } : [],
    ),
  );
}

export function totalOf(remainders: readonly Remainder[], direction: Direction, isDraft = false): string {
  const counted = remainders.filter(
    ({ order }) => order.direction === direction && (order.status === 'draft') === isDraft,
  );
  return quantity.format(counted.reduce((total, { left }) => total + left, 0n));
}

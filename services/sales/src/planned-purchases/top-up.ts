import {
  Refusal,
  type DocumentContent,
  type DraftedPurchases,
  type Input,
  type plannedPurchasesApi,
} from '@ta/contracts';
import { quantity, sumBy } from '@ta/domain';
import { newId, type Context } from '@ta/service-kit';
import { Lineage } from '../chain/lineage';
import { compose } from '../documents/compose';
import { saveDraft } from '../documents/drafts';
import { findReferences } from '../documents/references';
import { findDraftedPurchases, findRemainders } from '../open-orders/remainders';

type Wanted = Input<typeof plannedPurchasesApi.topUpPurchaseOrders>['body']['lines'];

const NO_SOURCES = new Lineage([]);

/** One draft per supplier. What is on order is read inside the write, so two requests at once cannot both add. */
export async function topUpPurchaseOrders(ctx: Context, wanted: Wanted): Promise<DraftedPurchases> {
  const bySupplier = await Promise.all(
    [...Map.groupBy(wanted, (line) => line.partyId)].map(async ([partyId, lines]) => {
      const references = await findReferences(ctx, orderOf(partyId, lines), NO_SOURCES);
      return { partyId, lines, references };
    }),
  );

  return ctx.write(async (tx) => {
    const remainders = [...(await findRemainders(tx)), ...(await findDraftedPurchases(tx))];
    const purchases = remainders.filter(({ order }) => order.direction === 'purchase');
    const byProduct = Map.groupBy(purchases, (remainder) => remainder.productId);
    const result: DraftedPurchases = { orders: [], skipped: [] };

    for (const { partyId, lines, references } of bySupplier) {
      const lacking = lines.flatMap((line) => {
        const count =
          quantity.parse(line.onOrder) - sumBy(byProduct.get(line.productId) ?? [], (r) => r.left);
        return count > 0n ? { ...line, onOrder: quantity.format(count) } : [];
      });
      if (lacking.length === 0) continue;
      try {
        const _id = newId();
        const composed = compose(_id, orderOf(partyId, lacking), references, NO_SOURCES);
        const { id, party } = await saveDraft(tx, {
          ...composed,
          _id,
          version: 0,
          createdAt: tx.now,
          eDocument: null,
          imported: undefined,
        });
        result.orders.push({ id, partyName: party.name, lineCount: lacking.length });
      } catch (error) {
        // One archived supplier must not hold up the others' orders.
        if (!(error instanceof Refusal)) throw error;
        result.skipped.push({ productIds: lacking.map((line) => line.productId), reason: error.message });
      }
    }
    return result;
  });
}

function orderOf(partyId: string, lines: Wanted): DocumentContent {
  return {
    type: 'order',
    direction: 'purchase',
    partyId,
    lines: lines.map(({ productId, onOrder, unitPrice }) => ({ productId, quantity: onOrder, unitPrice })),
  };
}

import type { DocumentEffects } from '@ta/contracts';
import { min, money, perUnit, quantity, unitPrice } from '@ta/domain';
import { defineModel, field, type Transaction } from '@ta/service-kit';

/** By product: whom it was last bought from, and at what lira price. The plan proposes the same again. */
export const LastPurchases = defineModel('lastPurchases', {
  documentId: field.text(),
  date: field.text(),
  partyId: field.text(),
  partyName: field.text(),
  unitPrice: field.scaled(unitPrice),
});

export async function notePurchase(tx: Transaction, document: DocumentEffects): Promise<void> {
  const { id: documentId, direction, type, date, partyId, party } = document;
  if (direction !== 'purchase' || type === 'quote' || type === 'return') return;
  const lines = document.lines.flatMap(({ kind, productId, ...line }) =>
    kind === 'goods' && productId ? { productId, ...line } : [],
  );
  const known = await tx.db(LastPurchases).mapByIds(lines.map((line) => line.productId));
  await tx.db(LastPurchases).updateEach(
    lines
      .filter(({ productId }) => date >= (known.get(productId)?.date ?? ''))
      .map(({ productId, inLira, baseQuantity }) => {
        const price = min(perUnit(money.parse(inLira.net), quantity.parse(baseQuantity)), unitPrice.max);
        const $set = { documentId, date, partyId, partyName: party.name, unitPrice: price };
        return { filter: { _id: productId }, update: { $set }, upsert: true };
      }),
  );
}

export async function forgetPurchase(tx: Transaction, { id, direction }: DocumentEffects): Promise<void> {
  if (direction === 'purchase') await tx.db(LastPurchases).delete({ documentId: id });
}

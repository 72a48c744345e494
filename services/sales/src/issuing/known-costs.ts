import { isAgainstInvoice, MAX_PAGE_SIZE, postedOn, stockApi } from '@ta/contracts';
import { invalid, type Context } from '@ta/service-kit';
import type { DocumentFacts } from '../documents/document.model';

/** Goods that come back with no invoice need a cost from somewhere. Their selling price would overstate stock. */
export async function checkCostsAreKnown(ctx: Context, draft: DocumentFacts): Promise<void> {
  if (draft.type !== 'return' || isAgainstInvoice(draft)) return;
  const unstated = draft.lines.flatMap(({ kind, productId, name, unitCost }, index) =>
    kind === 'goods' && productId && !unitCost ? { productId, name, index } : [],
  );
  const ids = [...new Set(unstated.map(({ productId }) => productId))];

  const known = new Set<string>();
  for (let start = 0; start < ids.length; start += MAX_PAGE_SIZE) {
    const query = { ids: ids.slice(start, start + MAX_PAGE_SIZE).join(','), date: postedOn(draft) };
    const { items } = await ctx.call(stockApi.listKnownCosts, { query });
    for (const { productId, unitCost } of items) if (unitCost !== null) known.add(productId);
  }
  const faults = unstated
    .filter(({ productId }) => !known.has(productId))
    .map(({ name, index }) => ({
      path: `lines.${index}.unitCost`,
      message: `${name} için bilinen bir maliyet yok; birim maliyetini girin`,
    }));
  if (faults.length > 0) throw invalid(faults);
}

import type { CatalogueItem, FieldError } from '@ta/contracts';
import { invalid, type Context } from '@ta/service-kit';
import type { Drafted } from '../documents/drafts';
import { ItemCopies } from '../documents/references';

/**
 * An archived product starts no new trade, though a chain that has begun can finish and goods can come back.
 * Checked only at issue, so that an old document can still be copied and then corrected.
 */
export async function checkItemsInUse(ctx: Context, { draft, references }: Drafted): Promise<void> {
  if (draft.type === 'return') return;
  const faultsBy = (items: ReadonlyMap<string, CatalogueItem>): FieldError[] =>
    draft.lines.flatMap(({ source, productId, name }, index) =>
      !source && items.get(productId ?? '')?.archived
        ? {
            path: `lines.${index}.productId`,
            message: `${name} arşivlenmiş; satırı silin ya da ürünü arşivden çıkarın`,
          }
        : [],
    );
  if (faultsBy(references.items).length === 0) return;

  // It may have left the archive a moment ago.
  await ctx.freshen('products');
  const faults = faultsBy(await ItemCopies.read(ctx, [...references.items.keys()]));
  if (faults.length > 0) throw invalid(faults);
}

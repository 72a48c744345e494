import { isCounted, min, quantity, type Quantity, type UnitCode } from '@ta/domain';
import type { RecipeBook } from '../recipes/recipe.model';
import { materialsFor } from '../recipes/requirements';
import { longestChains } from '../recipes/structure';

/** What is wanted of a product, and what there is or will be. */
export interface Position {
  productId: string;
  unit: UnitCode;
  ordered: Quantity;
  minimum: Quantity;
  forProduction: Quantity;
  inStock: Quantity;
  incoming: Quantity;
}

export interface Need extends Position {
  quantity: Quantity;
}

const LARGEST_ORDER = quantity.max - (quantity.max % quantity.one);

const roundUp = (count: Quantity): Quantity => ((count + quantity.one - 1n) / quantity.one) * quantity.one;

/**
 * What must be made or bought, materials before the products made of them. A product is netted only after
 * all that use it, so stock shared by several recipes or levels counts once. Every material needs a position.
 */
export function netNeeds(book: RecipeBook, positions: readonly Position[]): Need[] {
  const chainOf = longestChains(book);
  const levelOf = ({ productId }: Position): number => chainOf(productId).length;
  const proposed = new Map<string, Quantity>();
  const needs: Need[] = [];

  for (const position of positions.toSorted((a, b) => levelOf(b) - levelOf(a))) {
    const { productId, unit, ordered, minimum, inStock, incoming } = position;
    const forProduction = position.forProduction + (proposed.get(productId) ?? 0n);
    const lacking = ordered + minimum + forProduction - inStock - incoming;
    if (lacking <= 0n) continue;
    const count = min(isCounted(unit) ? roundUp(lacking) : lacking, LARGEST_ORDER);
    needs.push({ ...position, forProduction, quantity: count });

    const recipe = book.get(productId);
    for (const material of recipe ? materialsFor(recipe, count) : [])
      proposed.set(material.productId, (proposed.get(material.productId) ?? 0n) + material.quantity);
  }
  return needs.sort((a, b) => levelOf(a) - levelOf(b));
}

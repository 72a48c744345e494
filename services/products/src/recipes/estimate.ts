import { extend, perUnit, sumBy, type Money, type UnitPrice } from '@ta/domain';
import type { RecipeBook, RecipeRecord } from './recipe.model';
import { materialsFor, type Material } from './requirements';

interface Priced {
  unitCost: UnitPrice;
  isFullyPriced: boolean;
}

export interface Estimate extends Priced {
  lines: (Material & Priced & { cost: Money })[];
  materials: Money;
  batchCost: Money;
}

/** Rolls costs up: a material with a recipe costs what that recipe does, and any other what `priceOf` says. */
export function estimator(
  book: RecipeBook,
  priceOf: (productId: string) => UnitPrice | null,
): (recipe: RecipeRecord) => Estimate {
  const known = new Map<string, Estimate>();

  function pricedOf(productId: string): Priced {
    const recipe = book.get(productId);
    if (recipe) return estimate(recipe);
    const price = priceOf(productId);
    return { unitCost: price ?? 0n, isFullyPriced: price !== null };
  }

  function estimate(recipe: RecipeRecord): Estimate {
    const earlier = known.get(recipe._id);
    if (earlier) return earlier;
    const lines = materialsFor(recipe, recipe.batch).map((material) => {
      const { unitCost, isFullyPriced } = pricedOf(material.productId);
      return { ...material, unitCost, isFullyPriced, cost: extend(material.quantity, unitCost) };
    });
    const materials = sumBy(lines, (line) => line.cost);
    const batchCost = materials + recipe.labour + recipe.overhead;
    const isFullyPriced = lines.every((line) => line.isFullyPriced);
    const result = { lines, materials, batchCost, unitCost: perUnit(batchCost, recipe.batch), isFullyPriced };
    known.set(recipe._id, result);
    return result;
  }

  return estimate;
}

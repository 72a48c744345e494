import { divideHalfUp, HUNDRED_PERCENT, type Quantity } from '@ta/domain';
import type { RecipeRecord } from './recipe.model';

export interface Material {
  productId: string;
  quantity: Quantity;
}

/** What making a quantity takes, with scrap, rounded once. No material is rounded away. */
export function materialsFor({ batch, components }: RecipeRecord, count: Quantity): Material[] {
  return components.map(({ productId, quantity, scrapRate }) => ({
    productId,
    quantity: divideHalfUp(quantity * count * (HUNDRED_PERCENT + scrapRate), batch * HUNDRED_PERCENT) || 1n,
  }));
}

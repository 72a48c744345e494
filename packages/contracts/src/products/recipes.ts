import * as z from 'zod';
import {
  ById,
  Decimal,
  Done,
  MoneyInput,
  optional,
  PercentInput,
  QuantityInput,
  text,
  VersionInput,
} from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAY_MOVE_STOCK, MAY_SEE_STOCK, ProductLabel } from './warehouses';

export const MAX_RECIPES = 2000;
export const MAX_RECIPE_COMPONENTS = 100;
/** A recipe of bought goods only has one level. */
export const MAX_RECIPE_LEVELS = 10;

export const RecipeInput = z.strictObject({
  /** How much of the product one batch makes. All other figures are for one batch. */
  batch: QuantityInput,
  components: z
    .array(
      z.strictObject({
        productId: text(100, 'Malzeme seçin'),
        /** In the component's own unit, before scrap. */
        quantity: QuantityInput,
        /** Added on top: 10 with 5% scrap uses 10.5. */
        scrapRate: optional(PercentInput),
      }),
    )
    .min(1, 'Reçetede en az bir malzeme olmalıdır')
    .max(MAX_RECIPE_COMPONENTS, `Bir reçetede en fazla ${MAX_RECIPE_COMPONENTS} malzeme olabilir`),
  labour: optional(MoneyInput),
  overhead: optional(MoneyInput),
  note: optional(text(1000)),
  version: VersionInput,
});
export type RecipeInput = z.infer<typeof RecipeInput>;

/** A product has at most one recipe, which shares its id. */
export const RecipeRow = ProductLabel.extend({
  id: z.string(),
  batch: Decimal,
  componentCount: z.int(),
  levels: z.int(),
  /** An estimate through all levels, at today's average costs. */
  unitCost: Decimal,
  /** False when some material has neither stock nor a purchase price, and so counts as nothing. */
  isFullyPriced: z.boolean(),
});
export type RecipeRow = z.infer<typeof RecipeRow>;

export const RecipeComponent = ProductLabel.extend({
  quantity: Decimal,
  scrapRate: Decimal,
  withScrap: Decimal,
  hasRecipe: z.boolean(),
  isFullyPriced: z.boolean(),
  unitCost: Decimal,
  cost: Decimal,
});
export type RecipeComponent = z.infer<typeof RecipeComponent>;

export const Recipe = RecipeRow.extend({
  components: z.array(RecipeComponent),
  materials: Decimal,
  labour: Decimal,
  overhead: Decimal,
  batchCost: Decimal,
  /** The products whose recipes use this one directly. */
  usedIn: z.array(ProductLabel),
  note: z.string().nullable(),
  version: z.int(),
}).meta({ id: 'Recipe' });
export type Recipe = z.infer<typeof Recipe>;

export const recipesApi = defineApi('products', {
  listRecipes: {
    method: 'GET',
    path: '/recipes',
    summary: "Lists recipes with their estimated costs; `q` searches the product's name and code",
    access: MAY_SEE_STOCK,
    query: listQuery(['name', 'code'], 'name'),
    reply: pageOf(RecipeRow),
  },
  getRecipe: {
    method: 'GET',
    path: '/recipes/:id',
    summary: "A product's recipe, with its cost rolled up through all levels",
    access: MAY_SEE_STOCK,
    params: ById,
    reply: Recipe,
  },
  createRecipe: {
    method: 'POST',
    path: '/recipes',
    summary: 'Gives a product its recipe, or refuses with `recipe/cycle` or `recipe/too-deep`',
    access: MAY_MOVE_STOCK,
    body: RecipeInput.omit({ version: true }).extend({ productId: text(100, 'Üretilecek ürünü seçin') }),
    reply: Recipe,
    status: 201,
  },
  replaceRecipe: {
    method: 'PUT',
    path: '/recipes/:id',
    summary: 'Replaces a recipe. Work orders keep the one they were opened with',
    access: MAY_MOVE_STOCK,
    params: ById,
    body: RecipeInput,
    reply: Recipe,
  },
  deleteRecipe: {
    method: 'DELETE',
    path: '/recipes/:id',
    summary: 'Deletes a recipe, after which the plan buys the product',
    access: MAY_MOVE_STOCK,
    params: ById,
    reply: Done,
  },
});

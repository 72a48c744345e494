import { percent, quantity } from '@ta/domain';
import { defineModel, field, type Reader, type RecordOf } from '@ta/service-kit';

/** A product's recipe has the product's id. Its figures are for one batch. */
export const Recipes = defineModel(
  'recipes',
  {
    batch: field.scaled(quantity),
    components: field.list(
      field.object({
        productId: field.text(),
        quantity: field.scaled(quantity),
        scrapRate: field.scaled(percent),
      }),
    ),
    labour: field.scaled(),
    overhead: field.scaled(),
    note: field.nullable(field.text()),
    version: field.integer(),
  },
  [[{ 'components.productId': 1 }]],
);

export type RecipeRecord = RecordOf<typeof Recipes>;

/** Recipes by product. */
export type RecipeBook = ReadonlyMap<string, RecipeRecord>;

export async function readRecipeBook(reader: Reader): Promise<Map<string, RecipeRecord>> {
  return new Map((await reader.db(Recipes).find()).map((recipe) => [recipe._id, recipe]));
}

/** The recipes of some products, and those of their materials at every level. */
export async function readRecipesBelow(reader: Reader, productIds: readonly string[]): Promise<RecipeBook> {
  const book = new Map<string, RecipeRecord>();
  for (let wanted = productIds; wanted.length > 0;) {
    const found = [...(await reader.db(Recipes).mapByIds(wanted)).values()];
    for (const recipe of found) book.set(recipe._id, recipe);
    wanted = found.flatMap(componentIdsOf).filter((id) => !book.has(id));
  }
  return book;
}

export const componentIdsOf = (recipe: RecipeRecord | undefined): string[] =>
  recipe?.components.map(({ productId }) => productId) ?? [];

/** Every product that some recipes make or use. */
export const productIdsIn = (book: RecipeBook): string[] => [
  ...new Set([...book.values()].flatMap((recipe) => [recipe._id, ...componentIdsOf(recipe)])),
];

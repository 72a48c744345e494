import type { Input, Page, Recipe, RecipeRow, recipesApi } from '@ta/contracts';
import { money, percent, perUnit, quantity, unitPrice, type UnitPrice } from '@ta/domain';
import { listPage, notFound, searchFilter, type Reader } from '@ta/service-kit';
import { Items, type ItemRecord } from '../catalogue/item.model';
import { readItems, type ItemOf } from '../catalogue/read-items';
import { labelOf } from '../warehouses/levels';
import { estimator, type Estimate } from './estimate';
import { productIdsIn, readRecipesBelow, Recipes, type RecipeBook, type RecipeRecord } from './recipe.model';
import { longestChains } from './structure';

interface Costing {
  book: RecipeBook;
  itemOf: ItemOf;
  estimate: (recipe: RecipeRecord) => Estimate;
  rowOf: (recipe: RecipeRecord) => RecipeRow;
}

const priceOf = ({ stock, purchasePrice }: ItemRecord): UnitPrice | null =>
  stock.quantity > 0n ? perUnit(stock.value, stock.quantity) : purchasePrice;

async function costRecipes(reader: Reader, productIds: string[]): Promise<Costing> {
  const book = await readRecipesBelow(reader, productIds);
  const itemOf = await readItems(reader, productIdsIn(book));
  const estimate = estimator(book, (id) => priceOf(itemOf(id)));
  const chainOf = longestChains(book);
  const rowOf = (recipe: RecipeRecord): RecipeRow => ({
    id: recipe._id,
    ...labelOf(itemOf(recipe._id)),
    batch: quantity.format(recipe.batch),
    componentCount: recipe.components.length,
    levels: chainOf(recipe._id).length - 1,
    unitCost: unitPrice.format(estimate(recipe).unitCost),
    isFullyPriced: estimate(recipe).isFullyPriced,
  });
  return { book, itemOf, estimate, rowOf };
}

/** Pages through the products, so that a renamed one is found and sorted by its new name. */
export async function listRecipes(
  reader: Reader,
  query: Input<typeof recipesApi.listRecipes>['query'],
): Promise<Page<RecipeRow>> {
  const made = await reader.db(Recipes).aggregate<{ _id: string }>([{ $project: { _id: 1 } }]);
  const filter = { _id: { $in: made.map(({ _id }) => _id) }, ...searchFilter(query.q) };
  const sorts = { name: 'sortName', code: 'sortCode' };
  const page = await listPage(reader.db(Items), { query, filter, sorts }, (item) => item._id);
  const { book, rowOf } = await costRecipes(reader, page.items);
  return { ...page, items: page.items.flatMap((id) => book.get(id) ?? []).map(rowOf) };
}

export async function readRecipe(reader: Reader, productId: string): Promise<Recipe> {
  const { book, itemOf, estimate, rowOf } = await costRecipes(reader, [productId]);
  const recipe = book.get(productId);
  if (!recipe) throw notFound('Reçete');
  const { lines, materials, batchCost } = estimate(recipe);
  const users = await reader
    .db(Recipes)
    .find({ 'components.productId': productId }, { omit: ['components'] });
  const usedIn = await reader
    .db(Items)
    .find({ _id: { $in: users.map(({ _id }) => _id) } }, { sort: { sortName: 1 } });

  return {
    ...rowOf(recipe),
    components: lines.map((line, index) => ({
      ...labelOf(itemOf(line.productId)),
      quantity: quantity.format(recipe.components[index]?.quantity ?? 0n),
      scrapRate: percent.format(recipe.components[index]?.scrapRate ?? 0n),
      withScrap: quantity.format(line.quantity),
      hasRecipe: book.has(line.productId),
      isFullyPriced: line.isFullyPriced,
      unitCost: unitPrice.format(line.unitCost),
      cost: money.format(line.cost),
    })),
    materials: money.format(materials),
    labour: money.format(recipe.labour),
    overhead: money.format(recipe.overhead),
    batchCost: money.format(batchCost),
    usedIn: usedIn.map(labelOf),
    note: recipe.note,
    version: recipe.version,
  };
}

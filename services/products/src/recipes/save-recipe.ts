import {
  MAX_RECIPE_LEVELS,
  MAX_RECIPES,
  type Done,
  type FieldError,
  type Recipe,
  type RecipeInput,
} from '@ta/contracts';
import { formatNumber, money, percent, quantity } from '@ta/domain';
import {
  checkVersion,
  conflict,
  invalid,
  invalidField,
  type Context,
  type Reader,
  type Transaction,
} from '@ta/service-kit';
import { Items, type ItemRecord } from '../catalogue/item.model';
import { readItems } from '../catalogue/read-items';
import { readRecipe } from './read-recipes';
import { componentIdsOf, readRecipeBook, Recipes, type RecipeRecord } from './recipe.model';
import { findCycle, longestChains, longestOf } from './structure';

export function createRecipe(
  ctx: Context,
  { productId, ...input }: RecipeInput & { productId: string },
): Promise<Recipe> {
  return ctx.command(async (tx) => {
    const item = await tx.db(Items).findById(productId);
    if (!item) throw invalidField('productId', 'Ürün bulunamadı');
    if (item.kind !== 'goods') throw invalidField('productId', `${item.name} bir hizmet; üretilemez`);
    if (await tx.db(Recipes).findById(productId)) {
      throw conflict('recipe/exists', `${item.name} için zaten bir reçete var; onu düzenleyin`, 'productId');
    }
    if ((await tx.db(Recipes).count()) >= MAX_RECIPES) {
      throw conflict(
        'recipe/too-many',
        `En fazla ${formatNumber(String(MAX_RECIPES))} reçete tanımlanabilir`,
      );
    }
    const recipe = await saveRecipe(tx, productId, input, 1);
    tx.audit({ action: 'recipe.created', recordId: productId, summary: `${item.name} reçetesi tanımlandı` });
    return recipe;
  });
}

export function replaceRecipe(ctx: Context, id: string, input: RecipeInput): Promise<Recipe> {
  return ctx.command(async (tx) => {
    const current = await tx.db(Recipes).get(id, 'Reçete');
    checkVersion(current, input.version);
    const recipe = await saveRecipe(tx, id, input, current.version + 1);
    tx.audit({ action: 'recipe.updated', recordId: id, summary: `${recipe.name} reçetesi güncellendi` });
    return recipe;
  });
}

export function deleteRecipe(ctx: Context, id: string): Promise<Done> {
  return ctx.command(async (tx) => {
    await tx.db(Recipes).get(id, 'Reçete');
    const { name } = await tx.db(Items).get(id, 'Ürün');
    await tx.db(Recipes).delete({ _id: id });
    tx.audit({ action: 'recipe.deleted', recordId: id, summary: `${name} reçetesi silindi` });
    return { ok: true };
  });
}

async function saveRecipe(
  tx: Transaction,
  _id: string,
  input: RecipeInput,
  version: number,
): Promise<Recipe> {
  const recipe: RecipeRecord = {
    _id,
    batch: quantity.parse(input.batch),
    components: input.components.map((component) => ({
      productId: component.productId,
      quantity: quantity.parse(component.quantity),
      scrapRate: percent.parse(component.scrapRate ?? '0'),
    })),
    labour: money.parse(input.labour ?? '0'),
    overhead: money.parse(input.overhead ?? '0'),
    note: input.note ?? null,
    version,
  };
  const ids = componentIdsOf(recipe);
  const faults = [...findComponentFaults(ids, await tx.db(Items).mapByIds(ids))];
  if (faults.length > 0) throw invalid(faults);
  await checkStructure(tx, recipe);
  await tx.db(Recipes).save(recipe);
  return readRecipe(tx, _id);
}

function* findComponentFaults(ids: string[], items: Map<string, ItemRecord>): Generator<FieldError> {
  for (const [index, id] of ids.entries()) {
    const path = `components.${index}.productId`;
    const item = items.get(id);
    if (!item) yield { path, message: `${index + 1}. satırdaki malzeme bulunamadı` };
    else if (item.kind !== 'goods')
      yield { path, message: `${item.name} bir hizmet; tutarını genel üretim giderine yazın` };
    else if (ids.indexOf(id) < index) yield { path, message: `${item.name} reçetede zaten var` };
  }
}

/** A change can also deepen the recipes that use this one, so all are looked at. */
async function checkStructure(reader: Reader, recipe: RecipeRecord): Promise<void> {
  const book = (await readRecipeBook(reader)).set(recipe._id, recipe);

  async function refuse(code: string, reason: string, chain: string[]): Promise<never> {
    const itemOf = await readItems(reader, chain);
    const line = componentIdsOf(recipe).indexOf(chain[chain.indexOf(recipe._id) + 1] ?? '');
    const names = chain.map((id) => itemOf(id).name).join(' → ');
    throw conflict(code, `${reason}: ${names}`, `components.${line}.productId`);
  }

  const cycle = findCycle(book, recipe._id);
  if (cycle) await refuse('recipe/cycle', 'Bir ürün kendi malzemesi olamaz', cycle);
  const deepest = longestOf([...book.keys()].map(longestChains(book)));
  if (deepest.length - 1 > MAX_RECIPE_LEVELS)
    await refuse('recipe/too-deep', `Reçeteler en fazla ${MAX_RECIPE_LEVELS} kademe olabilir`, deepest);
}

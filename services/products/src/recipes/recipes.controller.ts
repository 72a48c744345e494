import { Controller } from '@nestjs/common';
import {
  recipesApi as api,
  type Done,
  type Input,
  type Page,
  type Recipe,
  type RecipeRow,
} from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { listRecipes, readRecipe } from './read-recipes';
import { createRecipe, deleteRecipe, replaceRecipe } from './save-recipe';

@Controller()
export class RecipesController {
  @Handles(api.listRecipes)
  list(ctx: Context, { query }: Input<typeof api.listRecipes>): Promise<Page<RecipeRow>> {
    return listRecipes(ctx, query);
  }

  @Handles(api.getRecipe)
  async get(ctx: Context, { params }: Input<typeof api.getRecipe>): Promise<Recipe> {
    await ctx.freshen('sales');
    return ctx.snapshot((reader) => readRecipe(reader, params.id));
  }

  @Handles(api.createRecipe)
  create(ctx: Context, { body }: Input<typeof api.createRecipe>): Promise<Recipe> {
    return createRecipe(ctx, body);
  }

  @Handles(api.replaceRecipe)
  replace(ctx: Context, { params, body }: Input<typeof api.replaceRecipe>): Promise<Recipe> {
    return replaceRecipe(ctx, params.id, body);
  }

  @Handles(api.deleteRecipe)
  delete(ctx: Context, { params }: Input<typeof api.deleteRecipe>): Promise<Done> {
    return deleteRecipe(ctx, params.id);
  }
}

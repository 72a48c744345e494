const ROOT = '/modules/production';

export const WORK_ORDERS = { to: ROOT, label: 'İş emirleri' };
export const RECIPES = { to: `${ROOT}?tab=recipes`, label: 'Reçeteler' };
export const NEW_RECIPE_PATH = `${ROOT}/recipes/new`;

export const pathOfWorkOrder = (id: string): string => `${ROOT}/orders/${id}`;
export const pathOfRecipe = (productId: string): string => `${ROOT}/recipes/${productId}`;

import { componentIdsOf, type RecipeBook } from './recipe.model';

/** A way from a product through materials back to itself, if there is one. The other recipes have no cycle. */
export function findCycle(book: RecipeBook, productId: string): string[] | null {
  const paths = new Map([[productId, [productId]]]);
  // A map's iterator also visits what is added on the way, so the shortest cycle is found.
  for (const [id, path] of paths) {
    for (const component of componentIdsOf(book.get(id))) {
      if (component === productId) return [...path, component];
      if (!paths.has(component)) paths.set(component, [...path, component]);
    }
  }
  return null;
}

/** Gives the longest way from a product down to something bought. Each product is visited once. */
export function longestChains(book: RecipeBook): (productId: string) => string[] {
  const chains = new Map<string, string[]>();
  return function chainOf(productId: string): string[] {
    const chain = chains.get(productId) ?? [
      productId,
      ...longestOf(componentIdsOf(book.get(productId)).map(chainOf)),
    ];
    chains.set(productId, chain);
    return chain;
  };
}

export const longestOf = (chains: readonly string[][]): string[] =>
  chains.reduce((longest, chain) => (chain.length > longest.length ? chain : longest), []);

import type { Reader } from '@ta/service-kit';
import { Items, type ItemRecord } from './item.model';

export type ItemOf = (productId: string) => ItemRecord;

/** The items that stored records name. An item is never deleted, so a missing one is a bug. */
export async function readItems(reader: Reader, ids: Iterable<string>): Promise<ItemOf> {
  const items = await reader.db(Items).mapByIds(ids);
  return (id) => {
    const item = items.get(id);
    if (!item) throw new Error(`${id} is not in the catalogue`);
    return item;
  };
}

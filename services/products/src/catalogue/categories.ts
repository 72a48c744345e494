import { MAX_CATEGORIES } from '@ta/contracts';
import { compareTurkish, fold } from '@ta/domain';
import { conflict, type Reader } from '@ta/service-kit';
import { Items } from './item.model';

/** A category is only a name on its items, so it lasts for as long as one of them has it. */
export async function listCategories(
  reader: Reader,
  exceptItemId = '',
): Promise<{ name: string; count: number }[]> {
  const rows = await reader
    .db(Items)
    .aggregate<{ _id: string; count: number | bigint }>([
      { $match: { category: { $gt: '' }, _id: { $ne: exceptItemId } } },
      { $group: { _id: '$category', count: { $sum: 1 } } },
    ]);
  return rows
    .map(({ _id, count }) => ({ name: _id, count: Number(count) }))
    .sort((a, b) => compareTurkish(a.name, b.name));
}

/** "icecek" joins "İçecek" instead of starting a second category. The speller remembers the new ones. */
export async function categorySpeller(reader: Reader, exceptItemId = ''): Promise<(typed: string) => string> {
  const inUse = await listCategories(reader, exceptItemId);
  const names = new Map(inUse.map(({ name }) => [fold(name), name]));
  return (typed) => {
    const same = names.get(fold(typed));
    if (same) return same;
    if (names.size >= MAX_CATEGORIES)
      throw conflict(
        'item/too-many-categories',
        `En fazla ${MAX_CATEGORIES} kategori kullanılabilir`,
        'category',
      );
    names.set(fold(typed), typed);
    return typed;
  };
}

export async function spellCategory(reader: Reader, itemId: string, typed: string): Promise<string> {
  if (await reader.db(Items).findOne({ category: typed })) return typed;
  return (await categorySpeller(reader, itemId))(typed);
}

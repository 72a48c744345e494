import type { Page } from '@ta/contracts';
import { searchWords } from '@ta/domain';
import * as z from 'zod';
import { invalidField } from '../http/refusals';
import { valueAt } from './paths';
import type { Filter, ReadStore } from './read-store';

const MAX_SEARCH_TERMS = 8;

/** Matches records whose `words` (see `searchWords`) begin with every word of the query. */
export function searchFilter(q: string | undefined): { words?: { $all: RegExp[] } } {
  if (!q) return {};
  // Terms hold letters and digits only, so they are safe in a pattern. With none, `$all` matches nothing.
  const terms = searchWords(q).slice(0, MAX_SEARCH_TERMS);
  // The first leads into the index, and the longest tends to be the rarest.
  terms.sort((a, b) => b.length - a.length);
  return { words: { $all: terms.map((term) => new RegExp(`^${term}`)) } };
}

interface ListRequest<T, K extends string> {
  query: { sort: NoInfer<K> | `-${NoInfer<K>}`; limit: number; cursor?: string };
  filter: Filter<T>;
  /** The stored, never-null field behind each sort key. Index each as `{field: 1, _id: 1}`. */
  sorts: Record<K, string>;
  omit?: readonly string[];
  /** How many match, for a list that has a quicker way to know than counting them: see `Totals`. */
  total?: number | Promise<number>;
  hint?: string;
}

/** One page by keyset, which costs the same at any depth and is not shifted by new records. */
export async function listPage<T extends { _id: string }, K extends string, Item>(
  store: ReadStore<T>,
  { query, filter, sorts, omit, total, hint }: ListRequest<T, K>,
  present: (record: T) => Item,
): Promise<Page<Item>> {
  const direction = query.sort.startsWith('-') ? -1 : 1;
  const path = sorts[query.sort.replace(/^-/, '') as K];
  const sort = { [path]: direction, _id: direction } as const;
  async function find(): Promise<T[]> {
    // A bad cursor is refused in here, so that a count under way is still awaited.
    const stretches = query.cursor ? beyond(query.cursor, query.sort, path, direction) : [{}];
    let found: T[] = [];
    // Finding out that nothing matches can take a walk through every record.
    for (const stretch of total === 0 ? [] : stretches) {
      const limit = query.limit + 1 - found.length;
      if (limit === 0) break;
      const rest = query.cursor ? ({ $and: [filter, stretch] } as Filter<T>) : filter;
      found = found.concat(await store.find(rest, { sort, limit, omit, hint }));
    }
    return found;
  }
  const finding = find().catch((error: unknown) => {
    // A made-up cursor can hold a value of another type than the sorted field's.
    const cause = error as { name?: string; path?: string };
    throw query.cursor && cause.name === 'CastError' && path.endsWith(cause.path ?? path)
      ? badCursor()
      : error;
  });
  const [records, known] = await Promise.all([finding, total]);
  const last = records.length > query.limit ? records[query.limit - 1] : undefined;
  return {
    items: records.slice(0, query.limit).map(present),
    total: known ?? (last || query.cursor ? await store.count(filter) : records.length),
    next: last ? encodeCursor(query.sort, valueAt(last, path), last._id) : null,
  };
}

/** One page of rows that are worked out and not stored, so the cursor is a position. */
export function pageFrom<Row, Item>(
  rows: readonly Row[],
  { cursor = '0', limit }: { cursor?: string; limit: number },
  present: (row: Row) => Item,
): Page<Item> {
  if (!/^\d{1,9}$/.test(cursor)) throw badCursor();
  const end = Number(cursor) + limit;
  return {
    items: rows.slice(Number(cursor), end).map(present),
    total: rows.length,
    next: end < rows.length ? String(end) : null,
  };
}

const badCursor = (): Error => invalidField('cursor', 'Sayfa imleci geçersiz; listeyi baştan isteyin');

const SortValue = z.union([
  z.string(),
  z.number(),
  z
    .object({ scaled: z.string().regex(/^-?\d{1,19}$/) })
    .transform(({ scaled }) => BigInt(scaled))
    .pipe(z.int64()),
  z.object({ moment: z.iso.datetime() }).transform(({ moment }) => new Date(moment)),
]);
const Cursor = z.tuple([z.string(), SortValue, z.string()]);

function encodeCursor(sort: string, value: unknown, id: string): string {
  const tagged =
    typeof value === 'bigint' ? { scaled: String(value) } : value instanceof Date ? { moment: value } : value;
  return Buffer.from(JSON.stringify([sort, tagged, id])).toString('base64url');
}

function decodeCursor(cursor: string): z.infer<typeof Cursor> | undefined {
  try {
    return Cursor.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    return undefined;
  }
}

/** The cursor's ties, then the rest. As one condition, an index would be read from the first of the ties. */
function beyond(cursor: string, sort: string, path: string, direction: 1 | -1): object[] {
  const [cursorSort, value, id] = decodeCursor(cursor) ?? [];
  if (cursorSort !== sort) throw badCursor();
  const past = direction === 1 ? '$gt' : '$lt';
  if (path === '_id') return [{ _id: { [past]: id } }];
  return [{ [path]: value, _id: { [past]: id } }, { [path]: { [past]: value } }];
}

import * as z from 'zod';
import { Id, text } from './fields';

export const MAX_PAGE_SIZE = 200;

type Sort<K extends string> = K | `-${K}`;

/** The query of every list; extend it with the list's own filters. A leading minus sorts downwards. */
export function listQuery<const K extends string>(
  sortKeys: readonly K[],
  defaultSort: Sort<NoInfer<K>>,
): z.ZodObject<{
  q: z.ZodOptional<z.ZodString>;
  sort: z.ZodDefault<z.ZodType<Sort<K>, Sort<K>>>;
  limit: z.ZodDefault<z.ZodCoercedNumber<number>>;
  cursor: z.ZodOptional<z.ZodString>;
}> {
  const sorts = z.literal(sortKeys.flatMap((key): Sort<K>[] => [key, `-${key}`]));
  return z.object({
    q: text(200).optional(),
    sort: (sorts as z.ZodType<Sort<K>, Sort<K>>).default(defaultSort as z.core.util.NoUndefined<Sort<K>>),
    limit: z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).default(50),
    cursor: z.string().max(2000).optional(),
  });
}

export interface Page<T> {
  items: T[];
  /** How many records match the filter, over all pages. */
  total: number;
  /** The `cursor` of the following page. */
  next: string | null;
}

export function pageOf<T extends z.ZodType>(
  item: T,
): z.ZodObject<{ items: z.ZodArray<T>; total: z.ZodInt; next: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), total: z.int(), next: z.string().nullable() });
}

/** A yes-or-no filter in a query string. */
export const QueryFlag = z.enum(['true', 'false']).transform((value) => value === 'true');

/** Names up to a page of records, as `?ids=a,b,c`. */
export const IdsQuery = z.object({
  ids: z
    .string()
    .transform((ids) => ids.split(','))
    .pipe(z.array(Id).max(MAX_PAGE_SIZE)),
});

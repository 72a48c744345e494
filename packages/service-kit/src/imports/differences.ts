import { isDeepStrictEqual } from 'node:util';
import { joinList, splitList, unguardCsvText } from '@ta/contracts';
import { clean } from '@ta/table-reader';

/** How each compared property is named and, where the preview should show its values, written. */
export type Comparison<T> = {
  [K in keyof T]?: string | [label: string, show: (value: NonNullable<T[K]>) => string];
};

/** "Satış fiyatı: 10,00 → 12,50; Barkod", or nothing when the two are alike. */
export function differences<T extends object>(before: T, after: T, comparison: Comparison<T>): string {
  return (Object.keys(comparison) as (keyof T)[])
    .filter((key) => !isDeepStrictEqual(before[key], after[key]))
    .map((key) => {
      const named = comparison[key] ?? '';
      if (typeof named === 'string') return named;
      const [label, show] = named as [string, (value: unknown) => string];
      const [was, is] = [before[key], after[key]].map((value) => (value == null ? 'boş' : show(value)));
      return `${label}: ${was ?? ''} → ${is ?? ''}`;
    })
    .join('; ');
}

/** A stored value as it comes back from an exported file, which keeps neither line breaks nor commas within a list. */
function throughFile(stored: unknown): unknown {
  if (typeof stored === 'string') return unguardCsvText(clean(stored));
  return Array.isArray(stored) ? splitList(throughFile(joinList(stored as string[])) as string) : stored;
}

/** The cells that say something new: not the blank ones, nor those that only repeat the record. */
export function newValues<Cells extends object>(
  record: Record<keyof Cells, unknown>,
  cells: Cells,
): Partial<Cells> {
  const isNew = ([key, cell]: [string, unknown]): boolean => {
    const stored = record[key as keyof Cells];
    if (cell === undefined || isDeepStrictEqual(cell, stored)) return false;
    return !isDeepStrictEqual(cell, throughFile(stored));
  };
  return Object.fromEntries(Object.entries(cells).filter(isNew)) as Partial<Cells>;
}

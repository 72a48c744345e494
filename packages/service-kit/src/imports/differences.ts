import { isDeepStrictEqual } from 'node:util';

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

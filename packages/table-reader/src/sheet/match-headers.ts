import { fold } from '@ta/domain';
import type { SheetField } from './sheet';

const DECORATION = /(?<!\p{L})(?:TL|TRY|USD|EUR|GBP|CHF|zorunlu|opsiyonel)(?!\p{L})/giu;

/** Equal for `SATIŞ FİYATI (TL)`, `satis_fiyati` and `SatışFiyatı*`. */
export const headerKey = (header: string): string =>
  fold(header.replace(DECORATION, '')).replace(/[^a-z0-9]+/g, '');

/** The header that each field is read from: the chosen one if the file has it, else the surest one still free. */
export function matchHeaders(
  fields: readonly SheetField[],
  headers: readonly string[],
  chosen: Record<string, string | null> = {},
): Record<string, string | null> {
  const mapping: Record<string, string | null> = Object.fromEntries(fields.map(({ key }) => [key, null]));
  const open = fields.filter(({ key }) => {
    const header = chosen[key];
    if (header && headers.includes(header)) mapping[key] = header;
    return header !== null && mapping[key] === null;
  });
  const keys = headers.map(headerKey);
  const candidates = open
    .flatMap(({ key, headers: names }) =>
      names.flatMap((name, rank) => {
        const wanted = headerKey(name);
        return headers.filter((_, index) => keys[index] === wanted).map((header) => ({ key, header, rank }));
      }),
    )
    .sort((a, b) => a.rank - b.rank);
  for (const { key, header } of candidates) {
    if (mapping[key] === null && !Object.values(mapping).includes(header)) mapping[key] = header;
  }
  return mapping;
}

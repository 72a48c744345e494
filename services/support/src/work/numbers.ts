import { searchWords } from '@ta/domain';

export const numberOf = (prefix: string, serial: number): string =>
  `${prefix}-${String(serial).padStart(4, '0')}`;

/** A record is also found by its bare serial: 12 for DST-0012. */
export function wordsOf(
  { number, serial }: { number: string; serial: number },
  ...texts: string[]
): string[] {
  return searchWords(number, String(serial), ...texts);
}

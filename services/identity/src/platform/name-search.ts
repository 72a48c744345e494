import { searchWords } from '@ta/domain';

const MAX_TERMS = 8;

const SPELLINGS: Record<string, string> = {
  a: '[aâÂ]',
  c: '[cçÇ]',
  g: '[gğĞ]',
  i: '[iıİîÎ]',
  o: '[oöÖ]',
  s: '[sşŞ]',
  u: '[uüÜûÛ]',
};

/** Matches records that hold every word of the query in one of the fields, whatever its case and accents. */
export function nameSearch(q: string | undefined, ...fields: string[]): object {
  if (!q) return {};
  // Terms hold letters and digits only, so they are safe in a pattern.
  const patterns = searchWords(q)
    .slice(0, MAX_TERMS)
    .map(
      (term) =>
        new RegExp(
          term.replace(/[a-z]/g, (letter) => SPELLINGS[letter] ?? letter),
          'i',
        ),
    );
  return { $or: fields.map((name) => ({ [name]: { $all: patterns } })) };
}

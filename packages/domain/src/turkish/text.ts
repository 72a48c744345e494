const BEYOND_ASCII = /[^ -~]/;

const withoutMarks = (text: string): string =>
  BEYOND_ASCII.test(text) ? text.normalize('NFD').replace(/\p{M}/gu, '') : text;

/** Drops case and accents, so that `isik`, `IŞIK` and `Işık` are equal. For matching only. */
export function fold(text: string): string {
  return withoutMarks(text).toLowerCase().replaceAll('ı', 'i');
}

/** The distinct folded words of some texts: what a record is found by, and what a query asks for. */
export function searchWords(...texts: (string | null | undefined)[]): string[] {
  const words = texts.flatMap((text) => fold(text ?? '').split(/[^\p{L}\p{N}]+/u));
  return [...new Set(words)].filter(Boolean);
}

/** Whether every word of the query begins a word of the text. */
export function matchesSearch(text: string, query: string): boolean {
  const words = searchWords(text);
  return searchWords(query).every((term) => words.some((word) => word.startsWith(term)));
}

// "~" follows every ASCII letter, which puts each Turkish letter right after its plain neighbour.
const SORTS_AS: Record<string, string> = { ç: 'c~', ğ: 'g~', ı: 'h~', ö: 'o~', ş: 's~', ü: 'u~' };

/** A key whose plain byte order is Turkish alphabetical order, so an ordinary index sorts and pages by it. */
export function sortKey(text: string): string {
  // What `toLocaleLowerCase('tr')` gives, many times faster.
  const lower = text.normalize('NFC').replaceAll('I', 'ı').replaceAll('İ', 'i').toLowerCase();
  return withoutMarks(lower.replace(/[çğıöşü]/g, (letter) => SORTS_AS[letter] ?? letter));
}

export const compareTurkish: (a: string, b: string) => number = new Intl.Collator('tr').compare;

/** Turkish casing would turn `INFO@` into `ınfo@`, so addresses are lowered the plain way. */
export function normaliseEmail(email: string): string {
  return email.trim().replaceAll('İ', 'i').toLowerCase();
}

/** Escaped, so that an address holding `?` or `&` cannot add recipients or a body to the mail. */
export function mailtoOf(email: string): string {
  return `mailto:${encodeURIComponent(email).replace('%40', '@')}`;
}

import { fold, isTurkishIban, type Money } from '@ta/domain';

/** What a line's description offers to go by. */
export interface Clues {
  /** Folded, in their order. */
  words: string[];
  ibans: string[];
  /** Words that may be a document's number. */
  numbers: string[];
}

const IBAN = /TR\d\d(?: ?\d){22}/gi;
const INVOICE_NUMBER = /[a-z\d]{3}20\d{11}(?!\d)/g;
const LEGAL_WORDS = new Set(
  'a s as ve ltd limited sti sirketi sirket anonim san sanayi sanayii tic ticaret'.split(' '),
);
const BANK_CHARGE =
  /\b(?:bsmv|komisyon\w*|masraf\w*|(?:eft|havale|fast|swift|islem|isletim|isletme|kart|pos|hizmet|ekstre) (?:ucret|aidat)\w*)/;

const wordsIn = (text: string): string[] =>
  fold(text)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
const isTelling = (word: string): boolean => !LEGAL_WORDS.has(word);

export function cluesOf(description: string): Clues {
  const words = wordsIn(description);
  const ibans = [...description.matchAll(IBAN)].map(([iban]) => iban.replaceAll(' ', '').toUpperCase());
  const numbers = words
    .filter((word) => word.length > 5 && /\d/.test(word) && /^[a-z]/.test(word))
    .concat(words.flatMap((word) => word.match(INVOICE_NUMBER) ?? []));
  return { words, ibans: ibans.filter(isTurkishIban), numbers: [...new Set(numbers)] };
}

export const readsLikeBankCharge = ({ words }: Clues): boolean => BANK_CHARGE.test(words.join(' '));

/** A line without what changes from one time to the next, which is whatever has a digit in it but an IBAN. */
export function habitOf(description: string, amount: Money): string | null {
  const { words, ibans } = cluesOf(description);
  const lasting = [...ibans, ...words.filter((word) => !/\d/.test(word))].join(' ').slice(0, 200);
  return lasting ? `${amount > 0n ? '+' : '-'}${lasting}` : null;
}

export const nameWordsOf = (name: string): string[] =>
  wordsIn(name.replace(/\(.*?\)/g, ' ')).filter(isTelling);

/**
 * How many of a name's first words stand together in a description; 0 unless they are two, or all of it. Banks
 * abbreviate names and cut them short, so after the first word its beginning is enough.
 */
export function nameScore(name: readonly string[], clues: Clues): number {
  const words = clues.words.filter(isTelling);
  let best = 0;
  for (const [start, first] of words.entries()) {
    if (first !== name[0]) continue;
    const missing = name.findIndex((part, index) => {
      const word = words[start + index] ?? '';
      return word !== part && !(word.length > 2 && part.startsWith(word));
    });
    best = Math.max(best, missing < 0 ? name.length : missing);
  }
  return best > 1 || (best === name.length && name.join('').length > 3) ? best : 0;
}

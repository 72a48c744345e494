import type { Mark } from '@ta/contracts';
import { fold, PLACEHOLDER_TAX_NUMBERS } from '@ta/domain';
import type { Card } from './policy';

const SPELLINGS: Record<string, string> = {
  a: '[aâ]',
  c: '[cç]',
  g: '[gğ]',
  i: '[iıİî]',
  o: '[oö]',
  s: '[sş]',
  u: '[uüû]',
};
const NATIONAL_PHONE_DIGITS = 10;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

const anySpelling = (text: string): string =>
  text
    .normalize('NFC')
    .trim()
    .replace(/\s+|./gsu, (letter) => {
      if (/\s/.test(letter)) return String.raw`\s+`;
      return SPELLINGS[fold(letter)] ?? literal(letter);
    });

const PATTERNS: Record<Mark['type'], (value: string) => string> = {
  name: anySpelling,
  street: anySpelling,
  email: (value) => `(?<![._+-])${literal(value)}(?![.-][a-z\\d])`,
  number: (value) => (value.match(/\w/g) ?? []).join(' ?'),
  phone: (value) =>
    String.raw`(?:(?:\+?90|0)[ (]{0,2}|\()?` +
    (value.match(/\d/g) ?? []).slice(-NATIONAL_PHONE_DIGITS).join('[ ()-]{0,2}'),
};

/** Finds a mark as whole words, however it is cased, accented or spaced. */
export const patternOf = ({ type, value }: Mark): RegExp =>
  new RegExp(`(?<![\\p{L}\\p{N}])${PATTERNS[type](value)}(?![\\p{L}\\p{N}])`, 'giu');

/** A lone word or a street may mean anything or anyone, so it stands for a person only in their own records. */
export const isTelling = ({ type, value, isShared }: Mark): boolean =>
  !isShared && type !== 'street' && (type !== 'name' || /\p{L}\S*\s+\S*\p{L}/u.test(value));

const MIN_DIGITS = 7;

function isUsable({ type, value }: Mark): boolean {
  if (type !== 'phone' && type !== 'number') return /\p{L}/u.test(value);
  return value.replace(/\D/g, '').length >= MIN_DIGITS && !PLACEHOLDER_TAX_NUMBERS.includes(value);
}

export function marksIn(...sets: Card['marks'][]): Mark[] {
  const marks = sets
    .flatMap((set) => Object.entries(set))
    .map(([type, value]) => ({ type, value: value ?? '' }) as Mark)
    .filter(isUsable);
  return [...new Map(marks.map((mark) => [`${mark.type} ${mark.value}`, mark])).values()];
}

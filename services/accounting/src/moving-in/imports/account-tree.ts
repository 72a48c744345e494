import type { Money } from '@ta/domain';
import { mainAccountOf } from '../../chart/codes';

/** `100 01 001` and `100-01-001` are `100.01.001`, and a spreadsheet's `100.0` is `100`. Empty for what is no code. */
export const pathOf = (code = ''): string =>
  /^[1-9]\d*(?:[ .,_/-]|$)/.test(code)
    ? code
        .replace(/^(\d+)[.,]0$/, '$1')
        .split(/[ .,_/-]+/)
        .filter(Boolean)
        .join('.')
    : '';

/** The code and those above it as far as its main account, nearest first. Some programs write `10001` for `100.01`. */
export function lineOf(path: string): string[] {
  const [first = '', ...rest] = path.split('.');
  const below = rest.map((_, level) => [first, ...rest.slice(0, level + 1)].join('.'));
  const above = Array.from({ length: first.length - 2 }, (_, extra) => first.slice(0, 3 + extra));
  return [...above, ...below].reverse();
}

/**
 * A trial balance lists an account and again its sub-accounts. This leaves each with only what those under it do not
 * explain, so that the file adds up once. Classes and groups are only sums, and are left out.
 */
export function ownAmounts(listed: ReadonlyMap<string, Money>): Map<string, Money> {
  const own = new Map([...listed].filter(([path]) => /^\d{3}$/.test(mainAccountOf(path))));
  for (const path of own.keys()) {
    const parent = lineOf(path).find((above) => above !== path && own.has(above));
    if (parent) own.set(parent, (own.get(parent) ?? 0n) - (listed.get(path) ?? 0n));
  }
  return own;
}

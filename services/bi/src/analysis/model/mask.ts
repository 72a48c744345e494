import { fold } from '@ta/domain';

const IDENTIFIERS = new RegExp(
  [
    /[\p{L}\p{N}._%+-]{1,64}@[\p{L}\p{N}.-]+\.\p{L}{2,}/u,
    /\b(?:TR|tr)\d\d(?: ?\d){22}|\b[A-Z]{2}\d\d[A-Z\d]{11,30}\b/u,
    /\b\d{4}(?:[ -]\d{4}){3}\b/u,
    // A phone number in groups.
    /(?<![\d.,])(?:\+ ?90[ -]?|0[ -]?)?\(?0?[2-58]\d\d\)?[ -]?\d{3}[ -]?\d\d[ -]?\d\d(?!\d)/u,
    /\b0\d{3}[./]\d{3}[. ]\d\d[. ]?\d\d\b/u,
    // Tax, identity and card numbers. A figure of ours is never this long without a point.
    /\+?\d{10,}|\b\d{3} \d{3} (?:\d{3} \d\d|\d{4}|\d\d \d\d)\b/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

/** Letters, so that an alias brings no number into the text. */
const lettersOf = (index: number): string =>
  (index >= 26 ? lettersOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

const patternOf = (name: string): string =>
  name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/[iıİI]/g, '[iıİI]');
const withoutIdentifiers = (text: string): string => text.replace(IDENTIFIERS, '[gizli]');

/** Removes identifiers for good, and swaps known names for aliases that `restore` swaps back. */
export class Mask {
  private readonly aliases = new Map<string, string>();
  private readonly names = new Map<string, string>();
  private readonly pattern: RegExp | null;

  constructor(names: readonly string[]) {
    const worded = names.filter((name) => /\p{L}/u.test(name)).sort((a, b) => b.length - a.length);
    for (const name of worded) {
      const alias = lettersOf(this.names.size);
      this.names.set(alias, name);
      this.aliases.set(fold(withoutIdentifiers(name)), `[Ad-${alias}]`);
    }
    const any = worded.map((name) => patternOf(withoutIdentifiers(name))).join('|');
    this.pattern = any ? new RegExp(`(?<![\\p{L}\\p{N}])(?:${any})(?![\\p{L}\\p{N}])`, 'giu') : null;
  }

  hide(text: string): string {
    const plain = withoutIdentifiers(text);
    return this.pattern
      ? plain.replace(this.pattern, (name) => this.aliases.get(fold(name)) ?? '[gizli]')
      : plain;
  }

  restore(text: string): string {
    return text.replace(
      /\[?\bAd-([A-Z]+)\b\]?/g,
      (alias, letters: string) => this.names.get(letters) ?? alias,
    );
  }
}

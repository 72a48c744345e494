import { abs, divideHalfUp, fold, parseTurkishNumber } from '@ta/domain';
import { exactOf, ONE, type Exact } from '../figures/exact';

interface Mention {
  value: Exact;
  /** The last place that was written: a thousand for "12 bin", a tenth for "12,5". */
  step: Exact;
  isPercent: boolean;
  /** As its sign, when it is money. */
  currency: string | undefined;
}

const SCALES: Record<string, bigint> = {
  bin: 1000n,
  k: 1000n,
  milyon: 1_000_000n,
  mn: 1_000_000n,
  m: 1_000_000n,
  milyar: 1_000_000_000n,
};

const SIGNS: Record<string, string> = {
  tl: '₺',
  try: '₺',
  lira: '₺',
  usd: '$',
  dolar: '$',
  eur: '€',
  avro: '€',
  euro: '€',
  gbp: '£',
  sterlin: '£',
};

/** Dates and codes such as `A-12` must recur letter for letter, and lend their digits to no figure. */
const LITERAL = /\d{1,2}\.\d{1,2}\.\d{4}|(?<!\p{L})(?!tl|try|usd|eur|yuzde)\p{L}+[-_]?\d[\p{L}\d]*/gu;
const NUMBER =
  /(?<percent>(?<!\d ?)% ?|yuzde ?)?(?<sign>[₺$€£] ?)?[-+]?(?<digits>\d+(?:[.,]\d+)*)(?: ?(?<scale>bin|milyon|milyar|(?:mn|k|m)\b))?(?<after> ?%(?!\d)| ?(?:[₺$€£](?!\d)|tl\b|try\b|usd\b|eur\b|gbp\b|lira|dolar|avro|euro|sterlin))?/gu;

const WORD =
  '(?:bir|iki|uc|dort|bes|alti|yedi|sekiz|dokuz|on|yirmi|otuz|kirk|elli|altmis|yetmis|seksen|doksan|yuz|yarim|bucuk)';
/** An amount or a rate in words cannot be checked. */
const SPELLED_OUT = new RegExp(
  `\\byuzde ${WORD}|\\b${WORD}+ ?(?:bin|milyon|milyar|lira|tl|kat|kati|katina)\\b|\\bbin ?${WORD}|\\b${WORD}+ ?(?:dolar|avro|euro|yuz\\b)|\\b(?:yirmi|otuz|kirk|elli|altmis|yetmis|seksen|doksan)${WORD}?\\b`,
);

function mentionsIn(text: string): (Mention | null)[] {
  return [...text.replace(LITERAL, ' ').matchAll(NUMBER)].map(({ groups = {} }) => {
    const { percent, sign, digits = '', scale = '', after = '' } = groups;
    const decimal =
      parseTurkishNumber(digits) ??
      (/^\d{1,3}(,\d{3})+(\.\d+)?$/.test(digits) ? digits.replaceAll(',', '') : null);
    if (decimal === null) return null;
    const factor = SCALES[scale] ?? 1n;
    const places = BigInt(Math.min(6, decimal.split('.')[1]?.length ?? 0));
    const isPercent = percent !== undefined || after.includes('%');
    const marker = (sign ?? after).trim();
    return {
      value: exactOf(decimal) * factor,
      step: (ONE * factor) / 10n ** places,
      isPercent,
      currency: isPercent || !marker ? undefined : (SIGNS[marker] ?? marker),
    };
  });
}

const plain = (text: string): string => fold(text.normalize('NFKC'));

/** The numbers that the model was given. It may repeat or round them, and use no other. */
export class KnownNumbers {
  private readonly mentions: Mention[];
  private readonly literals: Set<string>;

  constructor(facts: string) {
    const text = plain(facts);
    this.mentions = mentionsIn(text).filter((mention) => mention !== null);
    this.literals = new Set(text.match(LITERAL));
  }

  cover(statement: string): boolean {
    const text = plain(statement);
    if (SPELLED_OUT.test(text) || /[^\P{Nd}0-9]/u.test(text)) return false;
    if (text.match(LITERAL)?.some((literal) => !this.literals.has(literal))) return false;
    return mentionsIn(text).every((mention) => mention !== null && this.has(mention));
  }

  private has({ value, step, isPercent, currency }: Mention): boolean {
    return this.mentions.some(
      (known) =>
        known.isPercent === isPercent &&
        (currency === undefined || known.currency === currency) &&
        divideHalfUp(known.value, step) * step === value &&
        // "5 bin" is no fair rounding of 4.500.
        abs(known.value - value) * 20n <= known.value,
    );
  }
}

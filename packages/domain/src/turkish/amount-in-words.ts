import type { CurrencyCode } from '../invoicing/currencies';
import { money, type Money } from '../numbers/decimal';

const ONES = ['', 'BİR', 'İKİ', 'ÜÇ', 'DÖRT', 'BEŞ', 'ALTI', 'YEDİ', 'SEKİZ', 'DOKUZ'];
const TENS = ['', 'ON', 'YİRMİ', 'OTUZ', 'KIRK', 'ELLİ', 'ALTMIŞ', 'YETMİŞ', 'SEKSEN', 'DOKSAN'];
const GROUPS = ['', 'BİN', 'MİLYON', 'MİLYAR', 'TRİLYON'];

const UNIT_WORDS: Record<CurrencyCode, [whole: string, hundredth: string]> = {
  TRY: ['TL', 'KURUŞ'],
  USD: ['ABD DOLARI', 'SENT'],
  EUR: ['AVRO', 'SENT'],
  GBP: ['STERLİN', 'PENİ'],
  CHF: ['İSVİÇRE FRANGI', 'SANTİM'],
};

function belowThousand(value: number): string {
  const hundreds = Math.floor(value / 100);
  return [
    hundreds > 1 && ONES[hundreds],
    hundreds > 0 && 'YÜZ',
    TENS[Math.floor(value / 10) % 10],
    ONES[value % 10],
  ]
    .filter(Boolean)
    .join('');
}

function inWords(value: bigint): string {
  const groups = GROUPS.map((name, index) => {
    const group = Number((value / 1000n ** BigInt(index)) % 1000n);
    // One thousand is "bin", but one million is "bir milyon".
    return group === 0 ? '' : group === 1 && name === 'BİN' ? name : belowThousand(group) + name;
  });
  return groups.reverse().join('') || 'SIFIR';
}

/** As invoices write it, with no spaces inside a number so that no word can be slipped in. */
export function amountInWords(amount: Money, currency: CurrencyCode = 'TRY'): string {
  const [whole, hundredth] = UNIT_WORDS[currency];
  const rest = amount % money.one;
  return `YALNIZ ${inWords(amount / money.one)} ${whole}${rest > 0n ? ` ${inWords(rest)} ${hundredth}` : ''}`;
}

/** The currencies that a document can be in, as ISO 4217 codes. The books are kept in lira. */
export const CURRENCY_NAMES = {
  TRY: 'Türk lirası',
  USD: 'ABD doları',
  EUR: 'Avro',
  GBP: 'İngiliz sterlini',
  CHF: 'İsviçre frangı',
} as const;

export type CurrencyCode = keyof typeof CURRENCY_NAMES;

export const CURRENCY_CODES = Object.keys(CURRENCY_NAMES) as [CurrencyCode, ...CurrencyCode[]];

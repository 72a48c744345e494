import { FOREIGN_CURRENCIES } from '@ta/contracts';
import {
  divideHalfUp,
  isBusinessDate,
  unitPrice,
  type BusinessDate,
  type CurrencyCode,
  type UnitPrice,
} from '@ta/domain';
import { XMLParser } from 'fast-xml-parser';
import * as z from 'zod';

export interface Bulletin {
  date: BusinessDate;
  /** Lira for one unit, at the bank's buying rate. */
  rates: { currency: CurrencyCode; rate: UnitPrice }[];
}

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  processEntities: false,
  isArray: (name) => name === 'Currency',
});

const Document = z.object({
  Tarih_Date: z.object({ Tarih: z.string(), Currency: z.array(z.looseObject({ Kod: z.string() })) }),
});

const Quote = z.object({
  Unit: z.string().regex(/^[1-9]\d{0,5}$/),
  ForexBuying: z.string().regex(/^\d{1,6}(\.\d{1,6})?$/),
});

/** Reads TCMB's daily XML, or gives null for anything else. A currency without a buying rate is left out. */
export function readBulletin(xml: string): Bulletin | null {
  const root = Document.safeParse(parseOrNull(xml)).data?.Tarih_Date;
  const date = root?.Tarih.split('.').reverse().join('-') ?? '';
  if (!root || !isBusinessDate(date)) return null;

  const rates = FOREIGN_CURRENCIES.flatMap((currency) => {
    const quote = Quote.safeParse(root.Currency.find(({ Kod }) => Kod === currency)).data;
    const rate = quote ? divideHalfUp(unitPrice.parse(quote.ForexBuying), BigInt(quote.Unit)) : 0n;
    return rate > 0n ? [{ currency, rate }] : [];
  });
  return rates.length > 0 ? { date, rates } : null;
}

function parseOrNull(xml: string): unknown {
  // The parser would accept one that is cut short.
  if (!xml.trimEnd().endsWith('</Tarih_Date>')) return null;
  try {
    return parser.parse(xml);
  } catch {
    return null;
  }
}

import { MAX_RATE_AGE_DAYS, type ExchangeRate, type RateSource } from '@ta/contracts';
import {
  addDays,
  formatDate,
  unitPrice,
  type BusinessDate,
  type CurrencyCode,
  type UnitPrice,
} from '@ta/domain';
import { defineModel, field, invalidField, type Reader, type RecordOf } from '@ta/service-kit';

/** One per currency and day. */
export const Rates = defineModel(
  'rates',
  {
    currency: field.text<CurrencyCode>(),
    date: field.text(),
    rate: field.scaled(unitPrice),
    source: field.text<RateSource>(),
  },
  [[{ currency: 1, date: 1 }, { unique: true }], [{ date: 1, _id: 1 }]],
);

export type RateRecord = RecordOf<typeof Rates>;

export function presentRate({ _id: id, currency, date, rate, source }: RateRecord): ExchangeRate {
  return { id, currency, date, rate: unitPrice.format(rate), source };
}

/** Weekends and holidays have no rate of their own, so the last one before them holds. */
export function findRateOn(
  reader: Reader,
  currency: CurrencyCode,
  date: BusinessDate,
): Promise<RateRecord | null> {
  const recent = { $gte: addDays(date, -MAX_RATE_AGE_DAYS), $lte: date };
  return reader.db(Rates).findOne({ currency, date: recent }, { sort: { date: -1 } });
}

/** The rate that was typed, or else the stored one. */
export async function chooseRate(
  reader: Reader,
  currency: CurrencyCode,
  date: BusinessDate,
  typed?: string | null,
): Promise<UnitPrice> {
  if (currency === 'TRY') return unitPrice.one;
  if (typed) return unitPrice.parse(typed);
  const stored = await findRateOn(reader, currency, date);
  if (!stored)
    throw invalidField('exchangeRate', `${formatDate(date)} için kayıtlı ${currency} kuru yok; kuru girin`);
  return stored.rate;
}

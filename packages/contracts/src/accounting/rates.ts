import { CURRENCY_CODES, type CurrencyCode } from '@ta/domain';
import * as z from 'zod';
import { allOf } from '../kit/access';
import { DateInput, Decimal, UnitPriceInput } from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAY_SEE_BOOKS, PeriodQuery } from './ledger';

export const FOREIGN_CURRENCIES = CURRENCY_CODES.filter((code) => code !== 'TRY');

export const ForeignCurrency = z.enum(
  FOREIGN_CURRENCIES as CurrencyCode[],
  `Döviz cinsi şunlardan biri olmalıdır: ${FOREIGN_CURRENCIES.join(', ')}`,
);

/** Lira for one unit of a currency. */
export const RateInput = UnitPriceInput.refine((rate) => /[1-9]/.test(rate), 'Kur sıfırdan büyük olmalıdır');

/** Longer than the longest public holiday with its weekends. An older rate is never offered. */
export const MAX_RATE_AGE_DAYS = 10;

export const RATE_SOURCE_NAMES = { manual: 'Elle girildi', tcmb: 'TCMB döviz alış' } as const;
export type RateSource = keyof typeof RATE_SOURCE_NAMES;

export const ExchangeRate = z
  .object({
    id: z.string(),
    currency: ForeignCurrency,
    /** The day it was entered for, or its bulletin's own date. */
    date: z.string(),
    /** Lira for one unit. */
    rate: Decimal,
    source: z.enum(['manual', 'tcmb']),
  })
  .meta({ id: 'ExchangeRate' });
export type ExchangeRate = z.infer<typeof ExchangeRate>;

export const ExchangeRateInput = z.strictObject({
  currency: ForeignCurrency,
  date: DateInput,
  rate: RateInput,
});
export type ExchangeRateInput = z.infer<typeof ExchangeRateInput>;

export const BulletinRequest = z.strictObject({ date: DateInput });

const MAY_SET_RATES = allOf('accounting:view', 'accounting:create');

export const ratesApi = defineApi('accounting', {
  getRateOn: {
    method: 'GET',
    path: '/rates/:currency',
    summary: `A currency's latest stored rate on a date (today unless given) or up to ${MAX_RATE_AGE_DAYS} days before; null if none`,
    access: 'signed-in',
    params: z.object({ currency: ForeignCurrency }),
    query: z.object({ date: DateInput.optional() }),
    reply: z.object({ found: ExchangeRate.nullable() }),
  },
  listRates: {
    method: 'GET',
    path: '/rates',
    summary: 'Lists the stored exchange rates',
    access: MAY_SEE_BOOKS,
    query: listQuery(['date'], '-date')
      .omit({ q: true })
      .extend({ ...PeriodQuery.shape, currency: ForeignCurrency.optional() }),
    reply: pageOf(ExchangeRate),
  },
  setRate: {
    method: 'POST',
    path: '/rates',
    summary: "Sets a currency's rate for a day. What is already posted keeps its own rate",
    access: MAY_SET_RATES,
    body: ExchangeRateInput,
    reply: ExchangeRate,
  },
  importBulletin: {
    method: 'POST',
    path: '/rates/bulletin',
    summary: "Takes the buying rates of TCMB's last bulletin on or before a date. Typed rates stay",
    access: MAY_SET_RATES,
    body: BulletinRequest,
    reply: z.object({ date: z.string(), items: z.array(ExchangeRate) }),
  },
});

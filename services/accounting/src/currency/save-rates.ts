import type { ExchangeRate, ExchangeRateInput, ratesApi, Reply } from '@ta/contracts';
import { formatDate, formatNumber, unitPrice, type BusinessDate } from '@ta/domain';
import { invalidField, newId, type Context, type Transaction } from '@ta/service-kit';
import { BulletinSettings, fetchBulletin } from './fetch-bulletin';
import { presentRate, Rates, type RateRecord } from './rate.model';

export function setRate(ctx: Context, { currency, date, rate }: ExchangeRateInput): Promise<ExchangeRate> {
  return ctx.command(async (tx) => {
    const saved = await saveRate(tx, { currency, date, rate: unitPrice.parse(rate), source: 'manual' });
    tx.audit({
      action: 'rate.set',
      recordId: saved.id,
      summary: `${formatDate(date)} ${currency} kuru girildi: ${formatNumber(saved.rate)}`,
    });
    return saved;
  });
}

export async function importBulletin(
  ctx: Context,
  asked: BusinessDate,
): Promise<Reply<typeof ratesApi.importBulletin>> {
  if (asked > ctx.today()) throw invalidField('date', 'İleri bir tarihin kurları henüz yayımlanmadı');
  const { date, rates } = await fetchBulletin(ctx.settings(BulletinSettings), asked);
  return ctx.command(async (tx) => {
    const items: ExchangeRate[] = [];
    for (const rate of rates) items.push(await saveRate(tx, { ...rate, date, source: 'tcmb' }));
    tx.audit({
      action: 'rate.imported',
      recordId: tx.companyId,
      summary: `${formatDate(date)} tarihli TCMB kurları alındı`,
    });
    return { date, items };
  });
}

/** A typed rate is somebody's decision, so a bulletin never replaces it. */
async function saveRate(tx: Transaction, rate: Omit<RateRecord, '_id'>): Promise<ExchangeRate> {
  const earlier = await tx.db(Rates).findOne({ currency: rate.currency, date: rate.date });
  if (earlier?.source === 'manual' && rate.source === 'tcmb') return presentRate(earlier);
  const record = { ...rate, _id: earlier?._id ?? newId() };
  await tx.db(Rates).save(record);
  return presentRate(record);
}

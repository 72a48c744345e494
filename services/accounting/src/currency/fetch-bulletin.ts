import { MAX_RATE_AGE_DAYS, Refusal } from '@ta/contracts';
import { addDays, formatDate, weekdayOf, type BusinessDate } from '@ta/domain';
import { conflict } from '@ta/service-kit';
import * as z from 'zod';
import { readBulletin, type Bulletin } from './bulletin';

export const BulletinSettings = z.object({
  TA_TCMB_URL: z
    .union([z.literal('off'), z.url({ protocol: /^https?$/ })])
    .default('https://www.tcmb.gov.tr/kurlar'),
  TA_TCMB_TIMEOUT_MS: z.coerce.number().int().min(1).max(25_000).default(8000),
});

/** A bulletin is about 10 kB. */
const MAX_BYTES = 256 * 1024;
const SATURDAY = 5;

const failed = (why: string): Refusal =>
  new Refusal(502, 'rates/bulletin-unavailable', `${why}. Kurları elle girebilirsiniz.`);

/** Weekends and holidays have no bulletin, so this steps back to the last. The time limit covers all the steps. */
export async function fetchBulletin(
  { TA_TCMB_URL, TA_TCMB_TIMEOUT_MS }: z.infer<typeof BulletinSettings>,
  date: BusinessDate,
): Promise<Bulletin> {
  if (TA_TCMB_URL === 'off') {
    throw conflict('rates/bulletin-off', 'Bu kurulumda TCMB bağlantısı kapalı. Kurları elle girebilirsiniz.');
  }
  const signal = AbortSignal.timeout(TA_TCMB_TIMEOUT_MS);
  for (let back = 0; back <= MAX_RATE_AGE_DAYS; back += 1) {
    const day = addDays(date, -back);
    if (weekdayOf(day) >= SATURDAY) continue;
    const xml = await download(TA_TCMB_URL.replace(/\/+$/, '') + pathOf(day), signal).catch(
      (error: unknown) => {
        if (error instanceof Refusal) throw error;
        throw failed(signal.aborted ? 'TCMB zamanında yanıt vermedi' : "TCMB'ye ulaşılamadı");
      },
    );
    if (xml === null) continue;
    const bulletin = readBulletin(xml);
    if (bulletin?.date !== day)
      throw failed(`TCMB'nin yanıtı ${formatDate(day)} tarihli bir kur bülteni değil`);
    return bulletin;
  }
  throw failed(`${formatDate(date)} ve önceki ${MAX_RATE_AGE_DAYS} gün için TCMB bülteni bulunamadı`);
}

function pathOf(date: BusinessDate): string {
  const [year = '', month = '', day = ''] = date.split('-');
  return `/${year}${month}/${day}${month}${year}.xml`;
}

async function download(url: string, signal: AbortSignal): Promise<string | null> {
  const response = await fetch(url, { signal, redirect: 'manual' });
  if (!response.ok) {
    await response.body?.cancel();
    if (response.status === 404) return null;
    throw failed(`TCMB isteği ${response.status} koduyla geri çevirdi`);
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_BYTES) throw failed("TCMB'nin yanıtı bir kur bülteni için fazla büyük");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

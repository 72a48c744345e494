import { isEInvoiceProfile, isIncoming, MAX_DAYS_AHEAD, postedOn, type SeriesKind } from '@ta/contracts';
import { addDays, formatDate, formatDocumentNumber, yearOf, type BusinessDate } from '@ta/domain';
import { conflict, invalidField, type Reader, type Transaction } from '@ta/service-kit';
import { Documents, type DocumentFacts } from '../documents/document.model';
import { beyondBrought, planBroughtNumber } from './brought-numbers';
import { Numberings, readNumbering, runOf, seriesKindOf, withRun } from './series.model';

export interface PlannedNumber {
  number: string;
  /** Uses the number up, in the transaction that planned it. A rollback gives it back. */
  take(tx: Transaction): Promise<void>;
}

function seriesOf(document: DocumentFacts): SeriesKind {
  return seriesKindOf(document, isEInvoiceProfile(document.eDocument?.profile));
}

/** Finds the number that a document would get now, without writing anything. */
export async function planNumber(reader: Reader, document: DocumentFacts): Promise<PlannedNumber> {
  const { type, imported } = document;
  if (imported?.ownNumber) return planBroughtNumber(reader, document, imported.ownNumber);
  const date = postedOn(document);
  const numbering = await readNumbering(reader, seriesOf(document));
  const run = await beyondBrought(reader, runOf(numbering, yearOf(date)));
  const latestDate = run.latestDate && run.latestDate > date ? run.latestDate : date;

  // Our own documents must be in date order; the other side's arrive as they please.
  if (!isIncoming(document) && date < latestDate) {
    const [what, cannot] = type === 'invoice' ? ['fatura', 'kesilemez'] : ['belge', 'düzenlenemez'];
    throw conflict(
      'document/date-out-of-order',
      `${run.prefix} serisinde ${formatDate(latestDate)} tarihli ${what} var. Numaralar tarih sırasını izlediği için daha eski tarihe ${what} ${cannot}.`,
      'date',
    );
  }
  return {
    number: formatDocumentNumber(run.prefix, run.year, run.next),
    take: (tx) => tx.db(Numberings).save(withRun(numbering, { ...run, next: run.next + 1, latestDate })),
  };
}

export function checkNotFarAhead(document: DocumentFacts, today: BusinessDate): void {
  const limit = addDays(today, MAX_DAYS_AHEAD);
  if (postedOn(document) <= limit) return;
  throw invalidField(
    document.postingDate ? 'postingDate' : 'date',
    `Belge en fazla ${MAX_DAYS_AHEAD} gün ileriye (${formatDate(limit)}) düzenlenebilir. Tarihi düzeltin ya da taslak olarak saklayın.`,
  );
}

/** A document cancelled before its day came never took effect, so it stops holding its series at that day. */
export async function releaseDate(
  tx: Transaction,
  cancelled: DocumentFacts,
  today: BusinessDate,
): Promise<void> {
  if (postedOn(cancelled) <= today) return;
  const { type, direction, number } = cancelled;
  const numbering = await readNumbering(tx, seriesOf(cancelled));
  const run = numbering.runs.find(({ prefix, year }) => number?.startsWith(`${prefix}${year}`));
  if (!run) return;
  const name = `${run.prefix}${run.year}`;
  const latest = await tx.db(Documents).findOne(
    {
      type,
      direction,
      sortNumber: { $gte: `${name}000000000`, $lte: `${name}999999999` },
      $or: [{ status: { $ne: 'cancelled' } }, { postedOn: { $lte: today } }],
    },
    { sort: { postedOn: -1 }, omit: ['lines', 'words'] },
  );
  await tx.db(Numberings).save(withRun(numbering, { ...run, latestDate: latest?.postedOn ?? null }));
}

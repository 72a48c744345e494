import { isIncoming, type DocumentKind } from '@ta/contracts';
import { formatDate, formatDocumentNumber, yearOf, type BusinessDate } from '@ta/domain';
import { conflict, type Reader, type Transaction } from '@ta/service-kit';
import { Numberings, readNumbering, runOf, withRun } from './series.model';

export interface PlannedNumber {
  number: string;
  /** Uses the number up, in the transaction that planned it. A rollback gives it back. */
  take(tx: Transaction): Promise<void>;
}

/** Finds the number that a document would get now, without writing anything. */
export async function planNumber(
  reader: Reader,
  document: DocumentKind & { date: BusinessDate },
): Promise<PlannedNumber> {
  const { date, type } = document;
  const numbering = await readNumbering(reader, document);
  const run = runOf(numbering, yearOf(date));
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

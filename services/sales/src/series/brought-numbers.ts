import { Direction, DocumentType } from '@ta/contracts';
import { formatDocumentNumber, yearOf } from '@ta/domain';
import { conflict, type Reader, type Transaction } from '@ta/service-kit';
import { Documents, nameOf, type DocumentFacts } from '../documents/document.model';
import { Numberings, withRun, type Numbering, type Run } from './series.model';

/*
 * A document that the company issued in another program brings its number along. Such a number lies below the
 * run of its prefix and year, or is that run's very next, so our own numbers stay unique and without a gap.
 */

export const isStarted = ({ first, next }: Run): boolean => next > first;
export const numberIn = ({ prefix, year }: Run, sequence: number): string =>
  formatDocumentNumber(prefix, year, sequence);

const findNumbered = (
  reader: Reader,
  sortNumber: { $gte: string; $lte: string },
): Promise<DocumentFacts | null> =>
  reader
    .db(Documents)
    .findOne(
      { type: { $in: DocumentType.options }, direction: { $in: Direction.options }, sortNumber },
      { sort: { sortNumber: -1 }, omit: ['lines', 'words'] },
    );

/** A run that has given no number yet begins after those that were brought. */
export async function beyondBrought(reader: Reader, run: Run): Promise<Run> {
  if (isStarted(run)) return run;
  const last = await findNumbered(reader, {
    $gte: numberIn(run, run.first),
    $lte: numberIn(run, 999_999_999),
  });
  const first = Number(last?.number?.slice(7)) + 1;
  return last && first > run.first ? { ...run, first, next: first, latestDate: last.date } : run;
}

async function findStartedRun(
  reader: Reader,
  number: string,
): Promise<{ numbering: Numbering; run: Run } | undefined> {
  const runs = (await reader.db(Numberings).find()).flatMap((numbering) =>
    numbering.runs.map((run) => ({ numbering, run })),
  );
  return runs.find(
    ({ run }) =>
      isStarted(run) && number >= numberIn(run, run.first) && number.startsWith(`${run.prefix}${run.year}`),
  );
}

/** Why a number cannot be kept, if it cannot. */
export async function findNumberObstacle(reader: Reader, number: string): Promise<string | null> {
  if (!/^[A-Z\d]{3}20\d{11}$/.test(number))
    return `${number} geçerli bir e-belge numarası değil: üç karakter, yıl ve dokuz rakam olmalıdır.`;
  const holder = await findNumbered(reader, { $gte: number, $lte: number });
  if (holder) return `Bu numara başka bir belgede kullanılmış: ${nameOf(holder)} (${holder.party.name}).`;
  const run = (await findStartedRun(reader, number))?.run;
  if (!run || number === numberIn(run, run.next)) return null;
  return `${run.prefix} serisi burada da kullanılıyor ve sırada ${numberIn(run, run.next)} var. Seride boşluk kalmaması için önce aradaki faturaları işleyin.`;
}

export async function planBroughtNumber(
  reader: Reader,
  { date }: DocumentFacts,
  number: string,
): Promise<{ number: string; take(tx: Transaction): Promise<void> }> {
  const obstacle = await findNumberObstacle(reader, number);
  if (obstacle) throw conflict('document/number-unavailable', obstacle);
  const joined = await findStartedRun(reader, number);
  return {
    number,
    async take(tx) {
      if (!joined) return;
      const { numbering, run } = joined;
      const latestDate = yearOf(date) === run.year && date > (run.latestDate ?? '') ? date : run.latestDate;
      await tx.db(Numberings).save(withRun(numbering, { ...run, next: run.next + 1, latestDate }));
    },
  };
}

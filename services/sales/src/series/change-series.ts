import { INVOICE_NAMES, type Direction, type Series, type SeriesInput } from '@ta/contracts';
import { formatDocumentNumber, yearOf } from '@ta/domain';
import { conflict, type Context, type Reader } from '@ta/service-kit';
import { Numberings, readNumbering, runOf, withRun, type Numbering } from './series.model';

export function presentSeries(direction: Direction, numbering: Numbering, year: number): Series {
  const { prefix, first, next, latestDate } = runOf(numbering, year);
  const nextNumber = formatDocumentNumber(prefix, year, next);
  return { type: 'invoice', direction, prefix, year, nextNumber, issued: next - first, latestDate };
}

export function changeSeries(ctx: Context, direction: Direction, input: SeriesInput): Promise<Series> {
  const { prefix, startAt, year = yearOf(ctx.today()) } = input;
  return ctx.command(async (tx) => {
    await checkPrefixIsFree(tx, direction, prefix);
    let numbering = { ...(await readNumbering(tx, { type: 'invoice', direction })), prefix };

    const run = runOf(numbering, year);
    if (startAt !== undefined && startAt !== run.first) {
      if (run.next > run.first) {
        const detail = `${prefix} serisinde ${year} yılına ait fatura var; başlangıç numarası artık değiştirilemez`;
        throw conflict('series/in-use', detail, 'startAt');
      }
      numbering = withRun(numbering, { ...run, first: startAt, next: startAt });
    }
    await tx.db(Numberings).save(numbering);

    const series = presentSeries(direction, numbering, year);
    tx.audit({
      action: 'series.changed',
      recordId: direction,
      summary: `${INVOICE_NAMES[direction]} serisi değiştirildi; sıradaki numara ${series.nextNumber}`,
    });
    return series;
  });
}

/** Two series under one prefix would give two invoices the same number. */
async function checkPrefixIsFree(reader: Reader, direction: Direction, prefix: string): Promise<void> {
  const opposite = direction === 'sale' ? 'purchase' : 'sale';
  const other = await readNumbering(reader, { type: 'invoice', direction: opposite });
  if ([other, ...other.runs].some((used) => used.prefix === prefix)) {
    throw conflict(
      'series/prefix-taken',
      `${INVOICE_NAMES[opposite]} serisi ${prefix} önekini kullanıyor`,
      'prefix',
    );
  }
}

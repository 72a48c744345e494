import {
  DOCUMENT_NAMES,
  type Direction,
  type Series,
  type SeriesInput,
  type SeriesKind,
} from '@ta/contracts';
import { formatDocumentNumber, yearOf } from '@ta/domain';
import { conflict, type Context, type Reader } from '@ta/service-kit';
import { lockedThroughFor } from '../month-lock/month-lock';
import { beyondBrought } from './brought-numbers';
import {
  ALL_KINDS,
  Numberings,
  readNumbering,
  runOf,
  seriesKindOf,
  withRun,
  type Numbering,
} from './series.model';

const titleOf = ({ type, direction, eInvoice }: SeriesKind): string =>
  `${DOCUMENT_NAMES[type][direction]}${eInvoice ? ' e-Fatura' : ''} serisi`;

async function presentSeries(
  reader: Reader,
  kind: SeriesKind,
  numbering: Numbering,
  year: number,
): Promise<Series> {
  const { prefix, first, next, latestDate } = await beyondBrought(reader, runOf(numbering, year));
  const nextNumber = formatDocumentNumber(prefix, year, next);
  const lockedThrough = await lockedThroughFor(reader, kind);
  return { ...kind, prefix, year, nextNumber, issued: next - first, latestDate, lockedThrough };
}

export async function getSeries(ctx: Context, kind: SeriesKind, year = yearOf(ctx.today())): Promise<Series> {
  return presentSeries(ctx, kind, await readNumbering(ctx, kind), year);
}

export function changeSeries(ctx: Context, direction: Direction, input: SeriesInput): Promise<Series> {
  const { type = 'invoice', prefix, startAt, year = yearOf(ctx.today()) } = input;
  const kind = seriesKindOf({ type, direction }, input.eInvoice);
  return ctx.command(async (tx) => {
    await checkPrefixIsFree(tx, kind, prefix);
    let numbering = { ...(await readNumbering(tx, kind)), prefix };

    const run = runOf(numbering, year);
    if (startAt !== undefined && startAt !== run.first) {
      if (run.next > run.first) {
        const detail = `${prefix} serisinde ${year} yılına ait belge var; başlangıç numarası artık değiştirilemez`;
        throw conflict('series/in-use', detail, 'startAt');
      }
      numbering = withRun(numbering, { ...run, first: startAt, next: startAt });
    }
    const { first } = await beyondBrought(tx, runOf(numbering, year));
    if (startAt !== undefined && startAt < first) {
      const detail = `${prefix} serisinde başka programda kesilmiş faturalar var; başlangıç numarası en az ${first} olabilir`;
      throw conflict('series/in-use', detail, 'startAt');
    }
    await tx.db(Numberings).save(numbering);

    const series = await presentSeries(tx, kind, numbering, year);
    tx.audit({
      action: 'series.changed',
      recordId: `${direction}-${type}`,
      summary: `${titleOf(kind)} değiştirildi; sıradaki numara ${series.nextNumber}`,
    });
    return series;
  });
}

/** Two series under one prefix would give two documents the same number. */
async function checkPrefixIsFree(reader: Reader, own: SeriesKind, prefix: string): Promise<void> {
  for (const kind of ALL_KINDS) {
    if (kind.type === own.type && kind.direction === own.direction && kind.eInvoice === own.eInvoice)
      continue;
    const other = await readNumbering(reader, kind);
    if ([other, ...other.runs].some((used) => used.prefix === prefix)) {
      throw conflict('series/prefix-taken', `${titleOf(kind)} ${prefix} önekini kullanıyor`, 'prefix');
    }
  }
}

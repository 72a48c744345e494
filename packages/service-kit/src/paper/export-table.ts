import {
  fileNameOf,
  letterheadApi,
  whyTooLong,
  type Company,
  type FileBytes,
  type PrintableTable,
  type ReportTable,
  type SheetFormat,
  type TableFormat,
} from '@ta/contracts';
import { runIsolated, UnreadableFile } from '@ta/table-reader';
import type { Context } from '../context';
import { sendFile } from '../files/send-file';
import type { Exchange } from '../http/handles';
import { conflict } from '../http/refusals';
import { oneLine, stampOf } from './paper';
import { renderSheet } from './render-sheet';
import { renderTablePdf } from './table-pdf';

/** Writing more than this would keep other companies' requests waiting, so it is done in a process of its own. */
const ROWS_IN_PLACE = { xlsx: 2000, csv: 10_000 };
const WRITER_LIMITS = { seconds: 120, memoryMb: 1536 };

const sheetIn =
  (format: SheetFormat) =>
  async (table: PrintableTable): Promise<Buffer> => {
    if (table.rows.length <= ROWS_IN_PLACE[format]) return renderSheet({ table, format });
    try {
      return await runIsolated<Buffer>(require.resolve('./sheet-process'), { table, format }, WRITER_LIMITS);
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      throw conflict(
        'report/too-long',
        'Tablo tek bir dosyaya sığmadı. Filtreyi daraltın ya da daha kısa bir dönem seçin.',
      );
    }
  };

const FORMATS: Record<TableFormat, { type?: string; render(table: PrintableTable): Promise<Buffer> }> = {
  pdf: { type: 'application/pdf', render: renderTablePdf },
  xlsx: {
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    render: sheetIn('xlsx'),
  },
  csv: { type: 'text/csv; charset=utf-8', render: sheetIn('csv') },
  json: { render: (table) => Promise.resolve(Buffer.from(JSON.stringify(table))) },
};

/** Call it before reading the rows, where there may be very many. */
export function checkTableSize(rows: number, format: TableFormat = 'csv'): void {
  const why = whyTooLong(rows, format);
  if (why) throw conflict('report/too-long', why);
}

/** A table as a file's bytes, for a download or an archive. */
export function renderTable(table: ReportTable, format: TableFormat, company: Company): Promise<Buffer> {
  checkTableSize(table.rows.length, format);
  return FORMATS[format].render({ ...table, companyName: oneLine(company.name), stamp: stampOf(company) });
}

/** The reply of a route whose query includes `ExportQuery`. */
export async function sendTable(
  ctx: Context,
  exchange: Exchange,
  format: TableFormat,
  table: ReportTable,
): Promise<FileBytes> {
  const { company } = await ctx.call(letterheadApi.getLetterhead, {});
  const name = fileNameOf({ title: table.title, reference: table.subtitle }, format);
  return sendFile(exchange, name, await renderTable(table, format, company), FORMATS[format].type);
}

import {
  csvOf,
  fileNameOf,
  letterheadApi,
  MAX_PRINTED_ROWS,
  MAX_TABLE_ROWS,
  sheetOf,
  type Company,
  type FileBytes,
  type PrintableTable,
  type ReportTable,
  type TableFormat,
} from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import type { Context } from '../context';
import { sendFile } from '../files/send-file';
import type { Exchange } from '../http/handles';
import { conflict } from '../http/refusals';
import { oneLine, stampOf } from './paper';
import { renderTablePdf } from './table-pdf';

async function renderTableXlsx(table: PrintableTable): Promise<Buffer> {
  // Loaded on first use, since most processes never export.
  const { default: writeExcelFile } = await import('write-excel-file/node');
  return writeExcelFile(...sheetOf(table)).toBuffer();
}

const FORMATS: Record<TableFormat, { type?: string; render(table: PrintableTable): Promise<Buffer> }> = {
  pdf: { type: 'application/pdf', render: renderTablePdf },
  xlsx: {
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    render: renderTableXlsx,
  },
  csv: { type: 'text/csv; charset=utf-8', render: (table) => Promise.resolve(Buffer.from(csvOf(table))) },
  json: { render: (table) => Promise.resolve(Buffer.from(JSON.stringify(table))) },
};

/** Call it before reading the rows, where there may be very many. */
export function checkTableSize(rows: number, format: TableFormat = 'xlsx'): void {
  const isSheet = format === 'xlsx' || format === 'csv';
  const limit = isSheet ? MAX_TABLE_ROWS : MAX_PRINTED_ROWS;
  if (rows <= limit) return;
  const most = `${isSheet ? 'Excel ya da CSV dosyası' : 'Yazdırılan rapor'} en fazla ${formatNumber(String(limit))}`;
  throw conflict('report/too-long', `${most} satır olabilir. Daha kısa bir dönem seçin.`);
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

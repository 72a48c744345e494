import { csvOf, sheetOf, type PrintableTable, type SheetFormat } from '@ta/contracts';

export interface SheetJob {
  table: PrintableTable;
  format: SheetFormat;
}

export async function renderSheet({ table, format }: SheetJob): Promise<Buffer> {
  if (format === 'csv') return Buffer.from(csvOf(table));
  // Loaded on first use, since most processes never export.
  const { default: writeExcelFile } = await import('write-excel-file/node');
  return writeExcelFile(...sheetOf(table)).toBuffer();
}

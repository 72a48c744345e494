import { csvOf, sheetOf, type ReportTable, type SheetFormat } from '@ta/contracts';
import { latestMe } from './session';

/** Here and not in the design system, so that one bundle carries the spreadsheet writer and not nine. */
export async function writeSheet(table: ReportTable, format: SheetFormat): Promise<BlobPart> {
  if (format === 'csv') return csvOf(table);
  const { default: writeExcelFile } = await import('write-excel-file/universal');
  const { name, isSample } = latestMe().company;
  const stamp = isSample ? 'ÖRNEK VERİ' : null;
  return writeExcelFile(...sheetOf({ ...table, companyName: name, stamp })).toBlob();
}

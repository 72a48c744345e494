import { buildTable, SPARE_ROWS, tooManyRows, type ReadOptions } from '../build-table';
import { LIMITS, UnreadableFile, type Cell, type Table } from '../table';
import { keepWhatIsShown } from './xlsx-shown';

/** Counts the rows that hold a value, in a moment, where parsing them would take many seconds. */
function checkRowCount(xml: Uint8Array, maxRows: number): void {
  const sheet = Buffer.from(xml.buffer, xml.byteOffset, xml.length);
  let filled = 0;
  for (let at = sheet.indexOf('</v>'); at >= 0; filled++) {
    const rowEnd = sheet.indexOf('</row>', at);
    at = rowEnd < 0 ? -1 : sheet.indexOf('</v>', rowEnd);
  }
  if (filled > maxRows + SPARE_ROWS) throw tooManyRows(maxRows);
}

/** Unpacks just the workbook's XML, each part into no more than its declared size, and packs it again uncompressed. */
async function withinLimits(bytes: Uint8Array, maxRows?: number): Promise<Buffer> {
  const { unzipSync, zipSync } = await import('fflate');
  let total = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize, size }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += Math.max(originalSize, size);
      if (total <= LIMITS.unzippedBytes) return true;
      const megabytes = LIMITS.unzippedBytes / 1024 / 1024;
      throw new UnreadableFile(
        `Excel dosyası açıldığında ${megabytes} MB sınırını aşıyor. Sayfayı CSV olarak kaydedin.`,
      );
    },
  });
  if (maxRows) for (const part of Object.values(parts)) checkRowCount(part, maxRows);
  keepWhatIsShown(parts);
  return Buffer.from(zipSync(parts, { level: 0 }).buffer);
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 'Evet' : 'Hayır';
  if (!value || typeof value !== 'object') return '';
  // A formula's error, such as #REF!, has a code.
  return 'code' in value ? String(value.code) : (value as Date).toISOString().slice(0, 10);
}

/** Excel 97-2003, in which some banks still give their statements. A password makes an XLSX look like one too. */
export async function readXls(bytes: Uint8Array, options: ReadOptions): Promise<Table[]> {
  const sheets = await import('xls-reader')
    .then((reader) => reader.readXls(bytes).sheets)
    .catch(() => {
      throw new UnreadableFile(
        "Dosya şifreli, bozuk ya da çok eski bir Excel biçiminde. Excel'de açıp Farklı Kaydet ile şifresiz XLSX ya da CSV olarak kaydedin.",
      );
    });
  return tablesOf(
    sheets.map(({ name, rows }) => ({ sheet: name, data: rows })),
    options,
  );
}

/** Each sheet with data is a table. A formula counts as the value that Excel last saved for it. */
export async function readXlsx(bytes: Uint8Array, options: ReadOptions): Promise<Table[]> {
  const { default: readExcelFile } = await import('read-excel-file/node');
  const sheets = await withinLimits(bytes, options.maxRows)
    .then((workbook) => readExcelFile(workbook))
    .catch((error: unknown) => {
      throw error instanceof UnreadableFile
        ? error
        : new UnreadableFile(
            "Excel dosyası açılamadı; bozuk olabilir. Excel'de açıp XLSX olarak yeniden kaydedin.",
          );
    });
  return tablesOf(sheets, options);
}

function tablesOf(
  sheets: { sheet: string; data: readonly (readonly unknown[])[] }[],
  options: ReadOptions,
): Table[] {
  const tables = sheets.flatMap(
    ({ sheet, data }) =>
      buildTable(
        data.map((row) => row.map(cellOf)),
        { ...options, name: sheet },
      ) ?? [],
  );
  // A cover or a sheet of notes is one column of words.
  const withData = tables.filter(({ columns }) => columns.length > 1 || columns[0]?.kind !== 'text');
  return withData.length > 0 && !options.expected ? withData : tables;
}

import { buildTable, type ReadOptions } from '../build-table';
import { LIMITS, UnreadableFile, type Cell, type Table } from '../table';

/** Unpacks just the workbook's XML, each part into no more than its declared size, and packs it again uncompressed. */
async function withinUnzippedLimit(bytes: Uint8Array): Promise<Buffer> {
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
  return Buffer.from(zipSync(parts, { level: 0 }).buffer);
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 'Evet' : 'Hayır';
  return value ? (value as Date).toISOString().slice(0, 10) : '';
}

/** Each sheet with data is a table. A formula counts as the value that Excel last saved for it. */
export async function readXlsx(bytes: Uint8Array, options: ReadOptions): Promise<Table[]> {
  const { default: readExcelFile } = await import('read-excel-file/node');
  const sheets = await withinUnzippedLimit(bytes)
    .then((workbook) => readExcelFile(workbook))
    .catch((error: unknown) => {
      throw error instanceof UnreadableFile
        ? error
        : new UnreadableFile(
            "Excel dosyası açılamadı; bozuk olabilir. Excel'de açıp XLSX olarak yeniden kaydedin.",
          );
    });
  const tables = sheets.flatMap(
    ({ sheet, data }) =>
      buildTable(
        data.map((row) => row.map(cellOf)),
        { ...options, name: sheet },
      ) ?? [],
  );
  // A cover or a sheet of notes is one column of words.
  const withData = tables.filter(({ columns }) => columns.length > 1 || columns[0]?.kind !== 'text');
  return withData.length > 0 ? withData : tables;
}

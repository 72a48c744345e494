import type { ReadOptions } from './build-table';
import { decode } from './formats/decode';
import { looksDelimited, readDelimited } from './formats/delimited';
import { looksLikeMarkup, readHtml } from './formats/html';
import { readJson } from './formats/json';
import { looksLikeMt940, readMt940 } from './formats/mt940';
import { readPdf } from './formats/pdf';
import { readXls, readXlsx } from './formats/xlsx';
import { LIMITS, UnreadableFile, type Contents, type Table } from './table';

const startsWith = (bytes: Uint8Array, signature: string): boolean =>
  Buffer.from(bytes.subarray(0, signature.length)).toString('latin1') === signature;

const alone = (table: Table | null): Contents => ({ tables: table ? [table] : [], text: null });

/** Prose may happen to split evenly at its commas, but it has no column of numbers under a header. */
function tableInText(text: string, options: ReadOptions): Table | null {
  if (!looksDelimited(text)) return null;
  const table = readDelimited(text, options);
  return table?.columns.some(({ kind }) => kind !== 'text') || /^.*[\t;]/.test(text) ? table : null;
}

async function readByFormat(name: string, bytes: Uint8Array, options: ReadOptions): Promise<Contents> {
  const extension = name.toLowerCase().split('.').at(-1);
  if (startsWith(bytes, '\xd0\xcf\x11\xe0')) return { tables: await readXls(bytes, options), text: null };
  if (startsWith(bytes, '%PDF-') || extension === 'pdf') return readPdf(bytes, options);
  if (startsWith(bytes, 'PK\x03\x04')) return { tables: await readXlsx(bytes, options), text: null };

  const text = decode(bytes);
  if (!text.trim()) throw new UnreadableFile('Dosya boş.');
  if (extension === 'json') {
    const tables = readJson(text, options);
    return { tables, text: tables.length === 0 && /[\p{L}\p{N}]/u.test(text) ? text : null };
  }
  if (looksLikeMt940(text)) return alone(readMt940(text, options));
  if (extension !== 'txt' && looksLikeMarkup(text)) return alone(await readHtml(text, options));
  const table =
    extension === 'txt' && !options.expected ? tableInText(text, options) : readDelimited(text, options);
  return { tables: table ? [table] : [], text: !table && extension === 'txt' ? text : null };
}

/**
 * Reads a file by what it holds, and by its name where that does not tell. It can take seconds and
 * much memory, so a service calls it inside `serveIsolated`.
 */
export async function readContents(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Contents> {
  if (bytes.length === 0) throw new UnreadableFile('Dosya boş.');
  const contents = await readByFormat(name, bytes, options);
  if (contents.tables.length > LIMITS.tables)
    throw new UnreadableFile(`Bir dosyada en fazla ${LIMITS.tables} sayfa ya da tablo olabilir.`);
  if (contents.tables.length === 0 && contents.text === null)
    throw new UnreadableFile('Dosyada veri satırı bulunamadı.');
  return contents;
}

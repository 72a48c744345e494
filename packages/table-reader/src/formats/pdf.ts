import { buildTable, type ReadOptions } from '../build-table';
import { isDate, isNumber } from '../columns/kinds';
import { LIMITS, UnreadableFile, type Contents, type Table } from '../table';

interface Piece {
  str: string;
  x: number;
  y: number;
  width: number;
  fontSize: number;
}

/** Pieces at one height make a line, and a gap wider than a letter starts a new cell. */
function linesOf(page: Piece[]): Piece[][] {
  const lines: Piece[][] = [];
  for (const piece of page.filter(({ str }) => str.trim()).sort((a, b) => b.y - a.y)) {
    const line = lines.at(-1);
    if (line?.[0] && line[0].y - piece.y < piece.fontSize / 2) line.push(piece);
    else lines.push([piece]);
  }
  return lines.map((line) => {
    const cells: Piece[] = [];
    for (const piece of line.sort((a, b) => a.x - b.x)) {
      const cell = cells.at(-1);
      const gap = cell ? (piece.x - cell.x - cell.width) / piece.fontSize : Infinity;
      if (!cell || gap > 0.8) cells.push({ ...piece });
      else
        Object.assign(cell, {
          str: cell.str + (gap > 0.15 ? ' ' : '') + piece.str,
          width: piece.x + piece.width - cell.x,
        });
    }
    return cells;
  });
}

/** Puts each cell under the header nearest to it; null if two would share one. */
function alignTo(header: Piece[], line: Piece[]): string[] | null {
  if (line.length === header.length) return line.map(({ str }) => str);
  const row = header.map(() => '');
  for (const { str, x, width } of line) {
    const gaps = header.map((each) => Math.max(each.x - x - width, x - each.x - each.width));
    const index = gaps.indexOf(Math.min(...gaps));
    if (row[index]) return null;
    row[index] = str;
  }
  return row;
}

/** A PDF only places words, so a table is taken only when the file holds exactly one, and every row of it lines up. */
function tableIn(lines: Piece[][], options: ReadOptions): Table | null {
  const hasFigure = (line: Piece[]): boolean => line.some(({ str }) => isNumber(str) || isDate(str));
  const textOf = (line: Piece[]): string => line.map(({ str }) => str).join('\t');
  const headers = lines.filter((line, index) => {
    const next = lines[index + 1];
    return line.length > 1 && !hasFigure(line) && next?.length === line.length && hasFigure(next);
  });
  const [header] = headers;
  if (!header || new Set(headers.map(textOf)).size > 1) return null;

  const body = lines.slice(lines.indexOf(header) + 1).filter((line) => line.length > 1 && hasFigure(line));
  const isTotal = (line: Piece[]): boolean =>
    line.length < header.length && /toplam|total/i.test(textOf(line));
  const end = body.findLastIndex((line) => line.length === header.length) + 1;
  // Short rows after the last full one are the totals block of an invoice, if a total opens it.
  const rows = body
    .slice(0, body[end] && isTotal(body[end]) ? end : undefined)
    .map((line) => alignTo(header, line));
  if (rows.length < 2 || !rows.every((row) => row !== null)) return null;
  const table = buildTable([header.map(({ str }) => str), ...rows], { ...options, isRecords: true });
  table?.notes.push('Tablo, PDF sayfasındaki yerleşimden çıkarıldı; satır sayısını belgeyle karşılaştırın.');
  return table;
}

async function readPages(bytes: Uint8Array): Promise<Piece[][]> {
  const { extractTextItems, getDocumentProxy } = await import('unpdf');
  try {
    const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
    if (pdf.numPages > LIMITS.pdfPages)
      throw new UnreadableFile(`PDF en fazla ${LIMITS.pdfPages} sayfa olabilir.`);
    return (await extractTextItems(pdf)).items;
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile(
      (error as Error).name === 'PasswordException'
        ? 'PDF şifreli olduğu için açılamadı. Şifresiz bir kopyasını yükleyin.'
        : 'PDF açılamadı; dosya bozuk olabilir.',
    );
  }
}

export async function readPdf(bytes: Uint8Array, options: ReadOptions): Promise<Contents> {
  const lines = (await readPages(bytes)).flatMap(linesOf);
  if (lines.length === 0) {
    throw new UnreadableFile(
      'PDF içinde metin yok; taranmış bir görüntü olabilir. Belgeyi CSV ya da XLSX olarak yükleyin.',
    );
  }
  const table = tableIn(lines, options);
  return {
    tables: table ? [table] : [],
    text: lines.map((line) => line.map(({ str }) => str).join(' | ')).join('\n'),
  };
}

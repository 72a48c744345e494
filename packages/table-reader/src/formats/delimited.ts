import Papa from 'papaparse';
import { buildTable, clean, SPARE_ROWS, tooManyRows, type ReadOptions } from '../build-table';
import { isNumber } from '../columns/kinds';
import { LIMITS, UnreadableFile, type Table } from '../table';

/** A comma comes last, since it is also found in numbers and addresses. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE = { characters: 64 * 1024, rows: 60 };
const MAX_SHARED = 10_000;

interface Fit {
  delimiter: string;
  /** The share of rows that have the commonest number of cells, when that is more than one. */
  regularity: number;
  /** The share of rows that it splits at all. */
  reach: number;
}

function fitOf(text: string, delimiter: string): Fit {
  const { data } = Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    preview: SAMPLE.rows,
    skipEmptyLines: 'greedy',
  });
  const split = data.filter((row) => row.length > 1);
  const groups = [...Map.groupBy(split, (row) => row.length).values()];
  const rows = Math.max(1, data.length);
  return {
    delimiter,
    regularity: Math.max(0, ...groups.map((group) => group.length)) / rows,
    reach: split.length / rows,
  };
}

function findDelimiter(text: string): Fit {
  const sample = text.slice(0, SAMPLE.characters);
  const [, ...lines] = sample.split('\n', SAMPLE.rows).filter((line) => line.trim());
  // A single column of decimal commas.
  if (!/^.*[\t;|,]/.test(sample) && lines.every((line) => isNumber(line.trim())))
    return { delimiter: ';', regularity: 1, reach: 1 };
  const fits = DELIMITERS.map((delimiter) => fitOf(sample, delimiter));
  return fits.reduce((best, fit) => (fit.reach + fit.regularity > best.reach + best.regularity ? fit : best));
}

/** Whether a text file is a table rather than prose. */
export const looksDelimited = (text: string): boolean => {
  const { delimiter, regularity } = findDelimiter(text);
  const isProse = delimiter === ',' && /\p{L}[.!?]$/mu.test(text.split('\n', 1)[0] ?? '');
  return regularity >= 0.5 && !isProse;
};

/**
 * Cleans a row, making a column's equal cells one string, which spares memory and makes grouping quick.
 * It stops remembering a column that seldom repeats.
 */
function cleaningOnce(): (cells: string[]) => string[] {
  const columns: (Map<string, string> | null)[] = Array.from(
    { length: LIMITS.columns },
    () => new Map<string, string>(),
  );
  return (cells) => {
    for (let index = 0; index < cells.length; index++) {
      const seen = columns[index];
      const cell = cells[index] ?? '';
      const earlier = seen?.get(cell);
      const cleaned = earlier ?? clean(cell);
      cells[index] = cleaned;
      if (seen && earlier === undefined && seen.set(cell, cleaned).size > MAX_SHARED) columns[index] = null;
    }
    return cells;
  };
}

function parseRows(text: string, delimiter: string, maxRows = Infinity): string[][] {
  const rows: string[][] = [];
  let filled = 0;
  const cleanRow = cleaningOnce();
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      if (errors.length > 0) {
        throw new UnreadableFile(
          `${rows.length + 1}. satırda açılan çift tırnak doğru kapanmıyor. Tırnağı düzeltin ya da dosyayı Excel'den yeniden kaydedin.`,
        );
      }
      if (data.some(Boolean) && ++filled > maxRows + SPARE_ROWS) throw tooManyRows(maxRows);
      if (rows.push(cleanRow(data)) >= 2 * LIMITS.rows)
        throw new UnreadableFile('Dosyada çok fazla satır var. Dosyayı bölerek yükleyin.');
    },
  });
  return rows;
}

export function readDelimited(whole: string, options: ReadOptions): Table | null {
  // Excel's own way to name the delimiter.
  const [declaration = '', declared] = /^"?sep=([\t;|,])"?.*\n/i.exec(whole) ?? [];
  let text = whole.slice(declaration.length);
  const delimiter = declared ?? findDelimiter(text).delimiter;
  // Typed by hand as `a, "b, c"`, where the space would keep the quote from counting.
  if (/^[^"\n]*[;,] \S/.test(text)) text = text.replaceAll(`${delimiter} "`, `${delimiter}"`);

  return buildTable(parseRows(text, delimiter, options.maxRows), { ...options, delimiter, isClean: true });
}

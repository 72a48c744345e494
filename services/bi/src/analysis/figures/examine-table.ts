import type { BusinessDate, FigureUnit } from '@ta/domain';
import { currencyNamedIn, UnreadableFile, type Column, type Table } from '@ta/table-reader';
import { findAmounts } from './amounts';
import { countInWords } from './exact';
import type { Findings } from './findings';
import { findMeanings, MEANING_NAMES, type Meaning } from './meanings';
import { dues } from './sections/dues';
import { margin } from './sections/margin';
import { outliers } from './sections/outliers';
import { expenses, targets } from './sections/performance';
import { plainColumns } from './sections/plain-columns';
import { quality } from './sections/quality';
import { concentration, rankings } from './sections/rankings';
import { stock } from './sections/stock';
import { totals } from './sections/totals';
import { trend } from './sections/trend';
import { Sheet, shortLabel } from './sheet';

const SHOWN_PROBLEMS = 5;
const MAX_CURRENCIES = 8;

function examineSheet(sheet: Sheet): Findings {
  const { table, columns } = sheet;
  const found = findAmounts(sheet);
  const amounts = found?.count ? found : null;
  const sections = [
    ...(amounts
      ? [totals, trend, margin, concentration, rankings, outliers].map((write) => write(sheet, amounts))
      : []),
    targets(sheet, amounts),
    expenses(sheet, amounts),
    stock(sheet),
    dues(sheet),
  ].filter((section) => section !== null);
  if (!sections.some(({ summary }) => summary.length > 0)) sections.push(plainColumns(sheet));

  const { score, section } = quality(sheet);
  const meaningOf = (column: Column): string | null => {
    const meaning = (Object.keys(columns) as Meaning[]).find((each) => columns[each] === column);
    return meaning ? MEANING_NAMES[meaning] : null;
  };
  const unshown = table.problems.length - SHOWN_PROBLEMS;
  return {
    reading: {
      name: sheet.name,
      rows: sheet.rows,
      columns: table.columns.map((column) => ({ header: column.header, meaning: meaningOf(column) })),
      warnings: [
        ...table.problems.slice(0, SHOWN_PROBLEMS).map(({ message }) => message),
        ...(unshown > 0 ? [`Okunamayan ${countInWords(unshown)} değer daha var.`] : []),
        ...table.notes,
      ],
    },
    quality: score,
    sections: [...sections, section],
    names: [...sheet.names],
    passages: [],
  };
}

function rowsOf(table: Table, rows: number[], keepsDropped: boolean): Table {
  const lines = rows.map((row) => table.lines[row] ?? 0);
  const own = new Set(lines);
  return {
    ...table,
    lines,
    columns: table.columns.map((column) => ({
      ...column,
      values: rows.map((row) => column.values[row] ?? null),
    })),
    problems: table.problems.filter(({ line, header }) => (header === null ? keepsDropped : own.has(line))),
  };
}

/** Computes every figure over all rows. Rows in different currencies are never added up: each currency gets its own findings. */
export function examineTable(name: string, table: Table, today: BusinessDate): Findings[] {
  const columns = findMeanings(table.columns, name);
  const { currency, amount } = columns;
  if (!currency || amount?.currency) return [examineSheet(new Sheet(name, table, columns, today))];

  const codes = new Map(
    [...new Set(currency.values)].map((text) => [
      text,
      currencyNamedIn(text ?? 'TRY') ?? shortLabel(text ?? ''),
    ]),
  );
  const groups = [...Map.groupBy(table.lines.keys(), (row) => codes.get(currency.values[row] ?? null) ?? '')];
  if (groups.length > MAX_CURRENCIES)
    throw new UnreadableFile(
      `"${currency.header}" sütununda en fazla ${MAX_CURRENCIES} para birimi olabilir.`,
    );
  return groups.map(([code, rows], index) => {
    const part = rowsOf(table, rows, index === 0);
    const unit: FigureUnit = currencyNamedIn(code) ?? 'number';
    return examineSheet(
      new Sheet(
        groups.length > 1 ? `${name} (${code})` : name,
        part,
        findMeanings(part.columns, name),
        today,
        unit,
      ),
    );
  });
}

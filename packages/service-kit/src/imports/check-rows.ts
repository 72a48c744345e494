import {
  unguardCsvText,
  type ImportField,
  type ImportFields,
  type ImportRow,
  type RowRefusal,
} from '@ta/contracts';
import { divideHalfUp } from '@ta/domain';
import type { Sheet } from '@ta/table-reader';

/** Nobody types this many decimals, so they are a formula's. */
const FORMULA_DECIMALS = 7;
/** What people type for "none". */
const DASH = /^'?[-–—]+$/;

/** Why no row of the sheet can be read as it is mapped, if so. */
export function obstacleIn(fields: ImportFields, { layout, columns }: Sheet): string | null {
  const all = Object.entries(fields);
  const missing = all.filter(([key, { required }]) => required && !layout.mapping[key]);
  if (missing.length > 0) {
    const names = missing.map(([, { label }]) => `"${label}"`).join(', ');
    return `Dosyada ${names} sütunu bulunamadı. Sütunu eşleyin ya da başlığını böyle yazın.`;
  }
  if (!Object.values(layout.mapping).some(Boolean))
    return 'Dosyadaki sütunların hiçbiri tanınmadı. Sütunları eşleyin ya da şablondaki başlıkları kullanın.';
  for (const [key, { anyCurrency }] of all) {
    const { header, currency = 'TRY' } = columns.find((each) => each.header === layout.mapping[key]) ?? {};
    if (currency !== 'TRY' && !anyCurrency)
      return `"${header ?? ''}" sütunu ${currency} cinsinden; buraya yalnızca Türk lirası tutarlar aktarılabilir.`;
  }
  return null;
}

function withoutFormulaTail(value: string, decimals: number): string {
  const [whole = '', fraction = ''] = value.split('.');
  if (fraction.length <= decimals || fraction.length < FORMULA_DECIMALS) return value;
  const rounded = divideHalfUp(BigInt(whole + fraction), 10n ** BigInt(fraction.length - decimals));
  const digits = String(rounded < 0n ? -rounded : rounded).padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  return `${rounded < 0n ? '-' : ''}${digits.slice(0, point)}${decimals ? '.' : ''}${digits.slice(point)}`;
}

function readCell(
  { required, decimals, schema }: ImportField,
  cell?: string | null,
): { value?: unknown; fault?: string } {
  if (cell == null || DASH.test(cell)) return required ? { fault: 'Boş bırakılamaz' } : {};
  const value = decimals === undefined ? unguardCsvText(cell) : withoutFormulaTail(cell, decimals);
  const checked = schema?.safeParse(value);
  if (!checked) return { value };
  return checked.success ? { value: checked.data } : { fault: checked.error.issues[0]?.message };
}

export interface CheckedRows<F extends ImportFields> {
  rows: ImportRow<F>[];
  /** Every fault of each row that is left out, so that one round of mending is enough. */
  refusals: RowRefusal[];
}

/** Checks a sheet's rows against the fields, a chunk at a time. */
export function* checkRows<F extends ImportFields>(
  fields: F,
  { layout, lines, columns, problems }: Sheet,
  chunkRows = Infinity,
): Generator<CheckedRows<F>, void> {
  const read = Object.entries(fields).flatMap(([key, field]) => {
    const column = columns.find(({ header }) => header === layout.mapping[key]);
    return column ? [{ key, field, column }] : [];
  });
  const unreadable = Map.groupBy(problems, ({ line }) => line);
  const misshapen = problems.filter(({ header }) => header === null);
  let chunk: CheckedRows<F> = {
    rows: [],
    refusals: misshapen.map(({ line, cause }) => ({ row: line, column: null, message: cause })),
  };
  for (const [index, row] of lines.entries()) {
    const values: Record<string, unknown> = { row };
    const before = chunk.refusals.length;
    for (const { key, field, column } of read) {
      const problem = unreadable.get(row)?.find(({ header }) => header === column.header);
      const { value, fault } = problem ? { fault: problem.cause } : readCell(field, column.values[index]);
      if (fault) chunk.refusals.push({ row, column: column.header, message: fault });
      values[key] = value;
    }
    if (chunk.refusals.length === before) chunk.rows.push(values as ImportRow<F>);
    if ((index + 1) % chunkRows !== 0 && index + 1 < lines.length) continue;
    yield chunk;
    chunk = { rows: [], refusals: [] };
  }
}

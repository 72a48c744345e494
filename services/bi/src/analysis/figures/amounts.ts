import type { Level } from '@ta/contracts';
import { abs, fold, type FigureUnit } from '@ta/domain';
import { wordsOf } from '@ta/table-reader';
import { times, totalOf, type Exact } from './exact';
import { SALES_WORDS, type Meaning } from './meanings';
import type { Sheet, Values } from './sheet';

export type RowKind = 'sale' | 'return' | 'outgoing' | 'excluded';

/** What each row adds to the total: returns below zero, and null for a row that does not count. */
export interface Amounts {
  values: Values;
  total: Exact;
  count: number;
  kinds: RowKind[];
  /** The rows whose kind says that they are purchases or expenses. */
  outgoing: Values;
  unit: FigureUnit;
  /** "satış" only where the table says that it is about sales. */
  noun: 'satış' | 'tutar';
  meanings: Meaning[];
  formula: string;
  reliability: Level;
}

const KIND_WORDS: [RowKind, RegExp][] = [
  ['excluded', /\b(iptal|taslak|tahsilat|cancel|void|draft)|\balis iade|\bpurchase return|^(odeme|payment)$/],
  ['return', /\b(iade|return|refund|credit note)/],
  ['outgoing', /\b(alis|alim|satin alma|gider|masraf|purchase|expense)/],
];

function kindsOf(sheet: Sheet): RowKind[] {
  const known = new Map<string, RowKind>();
  const { kind, status } = sheet.columns;
  return sheet.table.lines.map((_, row) => {
    const words = `${kind?.values[row] ?? ''} ${status?.values[row] ?? ''}`;
    if (!known.has(words))
      known.set(words, KIND_WORDS.find(([, pattern]) => pattern.test(fold(words).trim()))?.[0] ?? 'sale');
    return known.get(words) ?? 'sale';
  });
}

export const multiply = (a: Values, b: Values): Values =>
  a.map((value, row) => (value === null || b[row] == null ? null : times(value, b[row])));

function writtenAmounts(sheet: Sheet): Pick<Amounts, 'values' | 'meanings' | 'formula'> | null {
  const amounts = sheet.numbers('amount');
  if (amounts) return { values: amounts, meanings: ['amount'], formula: `${sheet.header('amount')} sütunu` };
  const [quantities, prices] = [sheet.numbers('quantity'), sheet.numbers('unitPrice')];
  if (!quantities || !prices) return null;
  const formula = `${sheet.header('quantity')} × ${sheet.header('unitPrice')}`;
  return { values: multiply(quantities, prices), meanings: ['unitPrice', 'quantity'], formula };
}

function isAboutSales({ columns, name }: Sheet): boolean {
  const words = [
    columns.amount?.header,
    columns.unitPrice?.header,
    name,
    ...new Set(columns.kind?.values.slice(0, 100)),
  ];
  if (SALES_WORDS.test(wordsOf(words.join(' ')))) return true;
  return (
    Boolean(columns.customer) &&
    !columns.due &&
    !columns.supplier &&
    !/\b(alis|gider|purchase|expense)/.test(wordsOf(name))
  );
}

export function findAmounts(sheet: Sheet): Amounts | null {
  const written = writtenAmounts(sheet);
  if (!written) return null;
  const kinds = kindsOf(sheet);
  // A list of nothing but purchases is analysed as it stands.
  if (!kinds.includes('sale'))
    kinds.forEach((kind, row) => (kinds[row] = kind === 'outgoing' ? 'sale' : kind));
  const returns = sheet.numbers('returns');
  // A column that is net already has had its returns taken off.
  const deducted = /\bnet\b/.test(wordsOf(written.formula)) ? undefined : returns;

  const values = written.values.map((value, row) => {
    const returned = deducted?.[row] ?? null;
    if (kinds[row] === 'return') return (value ?? returned) === null ? null : -abs((value || returned) ?? 0n);
    if (kinds[row] !== 'sale' || (value ?? returned) === null) return null;
    return (value ?? 0n) - abs(returned ?? 0n);
  });
  return {
    ...written,
    ...totalOf(values),
    values,
    kinds,
    outgoing: written.values.map((value, row) =>
      value !== null && kinds[row] === 'outgoing' ? abs(value) : null,
    ),
    formula: deducted ? `${written.formula} − ${sheet.header('returns')}` : written.formula,
    unit: sheet.currencyOf(written.meanings[0] ?? 'amount'),
    noun: isAboutSales(sheet) ? 'satış' : 'tutar',
    reliability: sheet.reliabilityOf(
      written.values,
      sheet.rows + sheet.table.problems.filter(({ header }) => !header).length,
    ),
  };
}

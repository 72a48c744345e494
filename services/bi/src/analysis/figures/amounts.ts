import type { Level } from '@ta/contracts';
import { abs, fold, type FigureUnit } from '@ta/domain';
import { wordsOf, type Column } from '@ta/table-reader';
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

type Named = RowKind | 'purchase-return';
type Rules = [Named, RegExp][];

/** A status says less than a kind: a sale whose status is "Tahsilat bekleniyor" is still a sale. */
const STATUS_WORDS: Rules = [
  ['sale', /\b(iptal|iade) (edilmedi|edilmemis|degil|yok|reddedildi|talebi|talep)/],
  ['excluded', /\b(iptal|taslak|cancel|void|draft)/],
  ['purchase-return', /\b(alis|alim|alistan|satin alma) iade|\bpurchase return/],
  ['return', /\b(iade|return|refund|credit note)/],
  ['outgoing', /^(alis|gider|purchase|expense)$/],
];
const KIND_WORDS: Rules = [
  ...STATUS_WORDS,
  ['excluded', /\b(tahsilat|tediye|virman|devir)|^(odeme|payment)$/],
  ['outgoing', /\b(alis(?!veris)|alim|satin alma|gider|masraf|purchase|expense)/],
];

const YES: Rules = [['excluded', /^(evet|e|x|iptal|dogru|yes|true)$/]];

function namedIn(column: Column | undefined, rules: Rules): (row: number) => Named {
  const known = new Map<string | null, Named>();
  for (const text of new Set(column?.values)) {
    const words = fold(text ?? '');
    known.set(text, rules.find(([, pattern]) => pattern.test(words))?.[0] ?? 'sale');
  }
  return (row) => (column && known.get(column.values[row] ?? null)) ?? 'sale';
}

function kindsOf({ columns, table }: Sheet): RowKind[] {
  const [kindOf, statusOf] = [namedIn(columns.kind, KIND_WORDS), namedIn(columns.status, STATUS_WORDS)];
  const flagOf = namedIn(columns.cancelled, YES);
  const named = table.lines.map((_, row): Named => {
    if (flagOf(row) === 'excluded') return 'excluded';
    const kind = kindOf(row);
    const status = statusOf(row);
    if (kind === 'sale' || status === 'excluded') return status;
    return kind === 'outgoing' && status === 'return' ? 'purchase-return' : kind;
  });
  // A list of nothing but purchases is analysed as it stands.
  const isPurchases = !named.includes('sale');
  return named.map((kind) => {
    if (kind === 'purchase-return') return isPurchases ? 'return' : 'excluded';
    return isPurchases && kind === 'outgoing' ? 'sale' : kind;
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
  const returns = sheet.numbers('returns');
  // A column that is net already has had its returns taken off.
  const deducted = /\bnet\b/.test(wordsOf(written.formula)) ? undefined : returns;

  const values = written.values.map((value, row) => {
    const returned = deducted?.[row] ?? null;
    if (kinds[row] === 'return') return (value ?? returned) === null ? null : -abs((value || returned) ?? 0n);
    if (kinds[row] !== 'sale' || (value ?? returned) === null) return null;
    return returned === null ? value : (value ?? 0n) - abs(returned);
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

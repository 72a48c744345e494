import type {
  FinancialStatement,
  LineSelection,
  ReportTable,
  StatementFigure,
  StatementRow,
} from '@ta/contracts';
import { money, sumBy, type Money } from '@ta/domain';
import { TEKDUZEN } from '../chart/tekduzen';
import { column } from '../reports/table-parts';

export type Figure = Omit<StatementFigure, 'amount'> & { amount: Money };

/** A row with the figure of one period. Every period of a statement gives the same rows in the same order. */
export type Row = Pick<StatementRow, 'key' | 'label' | 'level'> & Figure & { hiddenIfZero?: boolean };

export const NAMES = new Map(TEKDUZEN.map(({ code, name }) => [code, name]));

export const mainAccountsUnder = (code: string): string[] =>
  TEKDUZEN.filter((account) => account.isPostable && account.code.startsWith(code)).map(
    (account) => account.code,
  );

export const accountLabel = (code: string): string => `${code} ${NAMES.get(code) ?? ''}`;

const scopeOf = ({ from, to, unclosedFrom, flows }: LineSelection): string =>
  [from, to, unclosedFrom, !flows].join();

/** Adds figures up. The sum opens all their lines, where one selection can name them. */
export function addUp(figures: Figure[]): Figure {
  const amount = sumBy(figures, (figure) => figure.amount);
  const counting = figures.filter((figure) => figure.amount !== 0n);
  const selections = counting.flatMap(({ lines }) => lines ?? []);
  const [first] = selections;
  if (!first || selections.length < counting.length || new Set(selections.map(scopeOf)).size > 1)
    return { amount };
  const key = first.flows ? 'flows' : 'accounts';
  return { amount, lines: { ...first, [key]: selections.map((each) => each[key]).join() } };
}

/** A heading with the total of its parts, followed by them. */
export function headed(key: string, label: string, level: Row['level'], parts: Row[][]): Row[] {
  return [{ key, label, level, ...addUp(parts.flatMap(([head]) => head ?? [])) }, ...parts.flat()];
}

/** Sets two periods side by side, without the optional rows that are zero in both. */
export function sideBySide(current: Row[], prior: Row[]): StatementRow[] {
  const present = ({ amount, lines, ageing }: Figure): StatementFigure => ({
    amount: money.format(amount),
    lines,
    ageing,
  });
  return current.flatMap((row, index) => {
    const before = prior[index] ?? { amount: 0n };
    if (row.hiddenIfZero && row.amount === 0n && before.amount === 0n) return [];
    return {
      key: row.key,
      label: row.label,
      level: row.level,
      current: present(row),
      prior: present(before),
    };
  });
}

const INDENTS: Record<StatementRow['level'], number> = { section: 0, total: 0, group: 1, account: 2 };

export function statementTable({ title, current, prior, parts, notes }: FinancialStatement): ReportTable {
  return {
    title,
    subtitle: current,
    columns: [column('Kalem', 'text'), column(prior), column(current)],
    rows: parts.flatMap((part) => [
      ...(parts.length > 1 ? [{ look: 'total' as const, cells: [part.title] }] : []),
      ...part.rows.map(({ label, level, ...figures }) => ({
        cells: [label, figures.prior.amount, figures.current.amount],
        indent: INDENTS[level],
        ...(level === 'total' && { look: 'total' as const }),
        ...(level === 'section' && { look: 'heading' as const }),
      })),
    ]),
    notes: ['Tutarlar Türk lirasıdır.', ...notes],
  };
}

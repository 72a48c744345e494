import { periodInWords, type FinancialStatement } from '@ta/contracts';
import type { Reader } from '@ta/service-kit';
import { balanceUnder, type Turnovers } from '../ledger/turnover';
import { turnoverBeforeClosing } from '../year-end/before-closing';
import { REFLECTED_INTO } from '../year-end/closing-rules';
import { accountLabel, addUp, headed, mainAccountsUnder, sideBySide, type Row } from './layout';
import type { Span } from './periods';

/** The cost accounts that are reflected into each line. Counting both gives one figure before and after reflection. */
const reflectedInto = (code: string): string[] =>
  Object.keys(REFLECTED_INTO).filter((group) => REFLECTED_INTO[group] === code);

/** All that makes up a period's result. */
export const RESULT_ACCOUNTS = ['6', '7'];

/** Muhasebe Sistemi Uygulama Genel Tebliği 1. A line without accounts is the total of all above it. */
const LINES: [key: string, label: string, accounts?: string][] = [
  ['A', 'A. Brüt Satışlar', '60'],
  ['B', 'B. Satış İndirimleri (-)', '61'],
  ['net-sales', 'C. Net Satışlar'],
  ['D', 'D. Satışların Maliyeti (-)', '62'],
  ['gross-profit', 'Brüt Satış Kârı veya Zararı'],
  ['E', 'E. Faaliyet Giderleri (-)', '63'],
  ['operating-profit', 'Faaliyet Kârı veya Zararı'],
  ['F', 'F. Diğer Faaliyetlerden Olağan Gelir ve Kârlar', '64'],
  ['G', 'G. Diğer Faaliyetlerden Olağan Gider ve Zararlar (-)', '65'],
  ['H', 'H. Finansman Giderleri (-)', '66'],
  ['ordinary-profit', 'Olağan Kâr veya Zarar'],
  ['I', 'I. Olağandışı Gelir ve Kârlar', '67'],
  ['J', 'J. Olağandışı Gider ve Zararlar (-)', '68'],
  ['profit-before-tax', 'Dönem Kârı veya Zararı'],
  ['K', 'K. Dönem Kârı Vergi ve Diğer Yasal Yükümlülük Karşılıkları (-)', '691'],
  ['net-profit', 'Dönem Net Kârı veya Zararı'],
];

export function incomeRows(turnovers: Turnovers, span: Span): Row[] {
  function accountRow(code: string): Row[] {
    const codes = [code, ...reflectedInto(code)];
    const lines = { ...span, accounts: codes.join(), unclosedFrom: span.from };
    const amount = -balanceUnder(turnovers, ...codes);
    return [{ key: code, label: accountLabel(code), level: 'account', amount, lines, hiddenIfZero: true }];
  }

  const rows: Row[] = [];
  for (const [key, label, accounts] of LINES) {
    if (accounts) rows.push(...headed(key, label, 'group', mainAccountsUnder(accounts).map(accountRow)));
    else rows.push({ key, label, level: 'total', ...addUp(rows.filter(({ level }) => level === 'group')) });
  }
  return rows;
}

export async function readIncomeStatement(
  reader: Reader,
  [current, prior]: [Span, Span],
): Promise<FinancialStatement> {
  const rowsOf = async (span: Span): Promise<Row[]> =>
    incomeRows(await turnoverBeforeClosing(reader, span), span);
  return {
    title: 'Gelir tablosu',
    current: periodInWords(current),
    prior: periodInWords(prior),
    parts: [{ title: 'Gelir tablosu', rows: sideBySide(await rowsOf(current), await rowsOf(prior)) }],
    notes: [
      'Maliyet hesaplarındaki (7/A) giderler, yansıtılacakları satırda gösterilmiştir. Kapanış fişleri hariçtir.',
    ],
  };
}

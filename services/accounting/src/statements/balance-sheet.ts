import type { AgeingSide, FinancialStatement } from '@ta/contracts';
import { addDays, formatDate, startOfYear, type BusinessDate, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { ACCOUNT } from '../chart/codes';
import { balanceUnder, turnoverByAccount, type Turnovers } from '../ledger/turnover';
import { openAsOf, OpenItems } from '../open-items/open-item.model';
import { turnoverBeforeClosing } from '../year-end/before-closing';
import { RESULT_ACCOUNTS } from './income-statement';
import {
  accountLabel,
  addUp,
  headed,
  mainAccountsUnder,
  NAMES,
  sideBySide,
  type Figure,
  type Row,
} from './layout';

export interface Books {
  date: BusinessDate;
  earlierYears: Turnovers;
  /** From 1 January to the date, before that year's own closing. */
  thisYear: Turnovers;
  /** What customers in credit have paid ahead, and what we have paid ahead to suppliers in debit. Both positive. */
  advances: Record<AgeingSide, Money>;
}

type Section = [key: string, label: string, groups: string];

const ASSETS: Section[] = [
  ['1', 'I. Dönen Varlıklar', '10 11 12 13 15 17 18 19'],
  ['2', 'II. Duran Varlıklar', '22 23 24 25 26 27 28 29'],
];

const LIABILITIES: Section[] = [
  ['3', 'I. Kısa Vadeli Yabancı Kaynaklar', '30 32 33 34 35 36 37 38 39'],
  ['4', 'II. Uzun Vadeli Yabancı Kaynaklar', '40 42 43 44 47 48 49'],
  ['5', 'III. Özkaynaklar', '50 52 54 57 58 59'],
];

/** A year's result is an earlier year's once it is over. */
const FOLDED: Record<string, string[]> = { 570: ['590'], 580: ['591'] };

function accountRows(code: string, { date, earlierYears, thisYear, advances }: Books): Row[] {
  const yearStart = startOfYear(date);
  const row = (key: string, label: string, figure: Figure): Row => ({
    key,
    label,
    level: 'account',
    hiddenIfZero: true,
    ...figure,
  });
  /** A result goes to the first of two accounts if it is a profit, and to the second if it is a loss. */
  function result(turnovers: Turnovers, profits: string, lines: Figure['lines']): Figure {
    const amount = -balanceUnder(turnovers, ...RESULT_ACCOUNTS);
    return amount > 0n === (code === profits)
      ? { amount, lines: { ...lines, accounts: RESULT_ACCOUNTS.join() } }
      : { amount: 0n };
  }
  const apart = (side: AgeingSide, amount: Money): Figure => ({ amount, ageing: { side, date } });

  if (code === '590' || code === '591') {
    return [
      row(
        code,
        accountLabel(code),
        result(thisYear, '590', { from: yearStart, to: date, unclosedFrom: yearStart }),
      ),
    ];
  }
  const codes = [code, ...(FOLDED[code] ?? [])];
  const debit = balanceUnder(earlierYears, ...codes) + balanceUnder(thisYear, ...codes);
  const amount = code < '3' ? debit : -debit;
  const own = row(code, accountLabel(code), {
    amount,
    lines: { to: date, accounts: codes.join(), unclosedFrom: yearStart },
  });

  const side = ({ [ACCOUNT.receivables]: 'receivable', [ACCOUNT.payables]: 'payable' } as const)[code];
  if (side && advances[side] !== 0n) return [row(code, own.label, apart(side, amount + advances[side]))];
  if (code === '159')
    return [own, row('159+', '159 Satıcılara yapılan fazla ödemeler', apart('payable', advances.payable))];
  if (code === '340')
    return [own, row('340+', '340 Müşterilerin fazla ödemeleri', apart('receivable', advances.receivable))];
  if (code === '570' || code === '580') {
    const unclosed = result(earlierYears, '570', { to: addDays(yearStart, -1) });
    return [
      own,
      row(
        `${code}+`,
        `${code} Kapanışı yapılmamış yılların ${code === '570' ? 'kârı' : 'zararı (-)'}`,
        unclosed,
      ),
    ];
  }
  return [own];
}

function sideRows(sections: Section[], books: Books, key: string, label: string): Row[] {
  const groupRows = (group: string, index: number): Row[] =>
    headed(
      group,
      `${'ABCDEFGHI'.charAt(index)}. ${NAMES.get(group) ?? ''}`,
      'group',
      mainAccountsUnder(group).flatMap((code) => accountRows(code, books).map((row) => [row])),
    );
  const rows = sections.flatMap(([code, title, groups]) =>
    headed(code, title, 'section', groups.split(' ').map(groupRows)),
  );
  return [...rows, { key, label, level: 'total', ...addUp(rows.filter(({ level }) => level === 'section')) }];
}

export function balanceSheetRows(books: Books): Record<'assets' | 'liabilities', Row[]> {
  return {
    assets: sideRows(ASSETS, books, 'assets', 'Aktif (Varlıklar) Toplamı'),
    liabilities: sideRows(LIABILITIES, books, 'liabilities', 'Pasif (Kaynaklar) Toplamı'),
  };
}

/** The parties whose balance is on the other side than their account's. `sign` makes that side positive. */
async function paidAhead(reader: Reader, account: string, date: BusinessDate, sign: number): Promise<Money> {
  // Only a party with an item open on that side can be one, and those are few.
  const candidates = await reader.db(OpenItems).aggregate<{ _id: string }>(
    [
      {
        $match: {
          account,
          side: sign > 0 ? 'debit' : 'credit',
          closedOn: { $gt: date },
          date: { $lte: date },
        },
      },
      { $group: { _id: '$partyId' } },
    ],
    { inMemory: true },
  );
  if (candidates.length === 0) return 0n;
  const [found] = await reader
    .db(OpenItems)
    .aggregate<{ amount: Money }>([
      { $match: { partyId: { $in: candidates.map(({ _id }) => _id) } } },
      ...openAsOf(account, date),
      { $group: { _id: '$partyId', amount: { $sum: { $multiply: ['$open', sign] } } } },
      { $match: { amount: { $gt: 0 } } },
      { $group: { _id: null, amount: { $sum: '$amount' } } },
    ]);
  return found?.amount ?? 0n;
}

async function readBooksAt(reader: Reader, date: BusinessDate): Promise<Books> {
  const from = startOfYear(date);
  return {
    date,
    earlierYears: await turnoverByAccount(reader, { to: addDays(from, -1) }),
    thisYear: await turnoverBeforeClosing(reader, { from, to: date }),
    advances: {
      receivable: await paidAhead(reader, ACCOUNT.receivables, date, -1),
      payable: await paidAhead(reader, ACCOUNT.payables, date, 1),
    },
  };
}

export async function readBalanceSheet(
  reader: Reader,
  date: BusinessDate,
  priorDate: BusinessDate,
): Promise<FinancialStatement> {
  const rowsAt = async (day: BusinessDate): Promise<ReturnType<typeof balanceSheetRows>> =>
    balanceSheetRows(await readBooksAt(reader, day));
  const [current, prior] = await Promise.all([rowsAt(date), rowsAt(priorDate)]);
  return {
    title: 'Bilanço',
    current: formatDate(date),
    prior: formatDate(priorDate),
    parts: [
      { title: 'Aktif (Varlıklar)', rows: sideBySide(current.assets, prior.assets) },
      { title: 'Pasif (Kaynaklar)', rows: sideBySide(current.liabilities, prior.liabilities) },
    ],
    notes: ['Alacak bakiyeli müşteriler 340, borç bakiyeli satıcılar 159 hesabında gösterilmiştir.'],
  };
}

import { sumBy } from '@ta/domain';
import fc from 'fast-check';
import { TEKDUZEN } from '../chart/tekduzen';
import { balanceSheetRows } from './balance-sheet';
import { cashFlowRows } from './cash-flow';
import { CASH_ACCOUNTS, flowsOf } from './flow-rules';
import { forecastWeeks } from './forecast-rules';
import { incomeRows } from './income-statement';
import { spansOf } from './periods';
import { vatFiguresOf, vatResultOf } from './vat-rules';

const YEAR = { from: '2026-01-01', to: '2026-12-31' };
const CLOSING_ONLY = ['690', '692', '697', '698'];
const CODES = TEKDUZEN.filter(({ isPostable, code }) => isPostable && !CLOSING_ONLY.includes(code)).map(
  ({ code }) => code,
);

const amount = fc.bigInt({ min: -(10n ** 12n), max: 10n ** 12n });
const account = fc.oneof(
  fc.constantFrom(...CODES),
  fc.constantFrom('100', '102.01', '108', '120', '320', '770.01.001'),
);
const entry = fc
  .tuple(fc.array(fc.record({ account, amount }), { minLength: 1, maxLength: 5 }), account)
  .map(([lines, last]) => [...lines, { account: last, amount: -sumBy(lines, (line) => line.amount) }]);
const entries = fc.array(entry, { maxLength: 12 });

const turnoversOf = (some) =>
  some.flat().map(({ account, amount }) => ({
    account,
    debit: amount > 0n ? amount : 0n,
    credit: amount < 0n ? -amount : 0n,
  }));
const figure = (rows, key) => rows.find((row) => row.key === key).amount;

test('the balance sheet balances, and its result is that of the income statement', async () => {
  const advance = fc.bigInt({ min: 0n, max: 10n ** 9n });
  await fc.assert(
    fc.property(entries, entries, advance, advance, (earlier, later, receivable, payable) => {
      const [earlierYears, thisYear] = [turnoversOf(earlier), turnoversOf(later)];
      const books = { date: YEAR.to, earlierYears, thisYear, advances: { receivable, payable } };
      const { assets, liabilities } = balanceSheetRows(books);
      expect(figure(assets, 'assets')).toBe(figure(liabilities, 'liabilities'));
      expect(figure(liabilities, '59')).toBe(figure(incomeRows(thisYear, YEAR), 'net-profit'));
    }),
  );
});

test('reflecting an expense changes no line of the income statement', async () => {
  const pairs = [
    ['710', '620'],
    ['740', '622'],
    ['750', '630'],
    ['760', '631'],
    ['770', '632'],
    ['780', '660'],
  ];
  await fc.assert(
    fc.property(entries, fc.constantFrom(...pairs), amount, (books, [cost, line], amount) => {
      const reflection = [
        { account: line, amount },
        { account: `${cost.slice(0, 2)}1`, amount: -amount },
      ];
      const amounts = (some) => incomeRows(turnoversOf(some), YEAR).map((row) => row.amount);
      expect(amounts([...books, reflection])).toEqual(amounts(books));
    }),
  );
});

test('the cash flow closes on the balance of the cash accounts', async () => {
  await fc.assert(
    fc.property(entries, entries, (earlier, within) => {
      const flows = within.flatMap((lines) =>
        flowsOf(lines.map((line) => line.account)).flatMap((flow, index) =>
          flow ? { flow, amount: -lines[index].amount } : [],
        ),
      );
      const rows = cashFlowRows(flows, turnoversOf(earlier), turnoversOf([...earlier, ...within]), YEAR);
      expect(figure(rows, 'closing')).toBe(sumBy(CASH_ACCOUNTS, (code) => figure(rows, code)));
    }),
  );
});

test('a transfer between cash accounts is no flow, but its fee is', () => {
  expect(flowsOf(['102.01', '653', '108.01'])).toEqual([null, 'suppliers', null]);
  expect(flowsOf(['120', '600'])).toEqual([null, null]);
});

test.each([
  [{ from: '2028-02-01', to: '2028-02-29', compare: 'year' }, '2027-02-01', '2027-02-28'],
  [{ from: '2026-04-01', to: '2026-06-30', compare: 'previous' }, '2026-01-01', '2026-03-31'],
  [{ from: '2026-03-01', to: '2026-03-30', compare: 'previous' }, '2026-02-01', '2026-02-28'],
  [{ from: '2026-03-10', to: '2026-03-16', compare: 'previous' }, '2026-03-03', '2026-03-09'],
  [{ compare: 'year' }, '2025-01-01', '2025-06-15'],
])('the period before %j', (query, from, to) => {
  expect(spansOf(query, '2026-06-15')[1]).toEqual({ from, to });
});

const vat = (month, section, amount) => ({
  month,
  section,
  rate: 2000n,
  base: 0n,
  vat: amount,
  withheld: 0n,
});

test.each([
  [3000n, 5000n, 0n],
  [10000n, 0n, 2000n],
])(
  '%s of KDV carried over a quiet month leaves %s to pay and %s to carry',
  (carried, payable, carriedForward) => {
    const figures = [
      vat('2026-01', 'purchases', carried),
      vat('2026-03', 'sales', 20000n),
      vat('2026-03', 'purchases', 12000n),
    ];
    expect(vatResultOf(figures, '2026-03')).toMatchObject({
      broughtForward: carried,
      payable,
      carriedForward,
    });
  },
);

test('over the months, all KDV is either paid or carried forward', async () => {
  const months = ['2026-01', '2026-02', '2026-03', '2026-04'];
  const figure = fc.tuple(fc.constantFrom(...months), fc.constantFrom('sales', 'purchases'), amount);
  await fc.assert(
    fc.property(fc.array(figure), (tuples) => {
      const figures = tuples.map((each) => vat(...each));
      const results = months.map((month) => vatResultOf(figures, month));
      const owed = sumBy(figures, (each) => (each.section === 'sales' ? each.vat : -each.vat));
      expect(sumBy(results, (each) => each.payable) - results.at(-1).carriedForward).toBe(owed);
    }),
  );
});

test('the month-end offset adds nothing to the KDV summary', () => {
  const lines = [
    { account: '391', amount: 100n },
    { account: '190', amount: 50n },
    { account: '191', amount: -150n },
  ];
  expect(vatFiguresOf({ source: { type: 'month-end' }, lines })).toEqual([]);
});

test('the forecast expects overdue payables at once, and overdue receivables only if asked', () => {
  const dues = [
    { kind: 'receivables', dueDate: '2026-06-01', amount: 70000n },
    { kind: 'payables', dueDate: '2026-06-01', amount: -20000n },
    { kind: 'receivables', dueDate: '2026-06-21', amount: 500n },
    { kind: 'chequesIn', dueDate: '2026-06-22', amount: 3000n },
    { kind: 'payables', dueDate: '2026-09-14', amount: -100n },
  ];
  const weeks = forecastWeeks('2026-06-17', 10000n, dues, false);
  expect(weeks.slice(0, 2)).toMatchObject([
    { from: '2026-06-17', to: '2026-06-21', closing: '-95.00' },
    { from: '2026-06-22', to: '2026-06-28', closing: '-65.00' },
  ]);
  expect(weeks[12]).toMatchObject({ to: '2026-09-13', closing: '-65.00' });
  expect(forecastWeeks('2026-06-17', 10000n, dues, true)[0].closing).toBe('605.00');
});

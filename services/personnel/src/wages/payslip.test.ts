import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { money } from '@ta/domain';
import fc from 'fast-check';
import { BUILT_IN_PARAMETERS } from './built-in-parameters';
import { lawOf, monthsOfYear } from './law';
import { computePayslip, daysWithin, insuredDays, premiumsOf, presentFigures, totalsOf } from './payslip';

const EARNER = {
  wage: 45_000_00n,
  basis: 'gross',
  days: 30,
  earlierBase: 0n,
  isRetired: false,
  disability: 'none',
  incentive: 'none',
};
const compute = (terms, month = '2026-01') =>
  computePayslip({ ...EARNER, ...terms }, lawOf(month, BUILT_IN_PARAMETERS));
const payslip = (terms, month?) => presentFigures(compute(terms, month));

describe('a year at one gross wage', () => {
  // Worked out from the law apart from this code. The manual says which of its readings are unconfirmed.
  const [header, ...lines] = readFileSync(join(__dirname, 'expected-payslips.csv'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const rows = lines.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
  const tables = [...Map.groupBy(rows, ({ year, terms, gross }) => `${year}, ${terms}, ${gross}`)];
  const TERMS = { ordinary: {}, retired: { isRetired: true }, disabled: { disability: 'second' } };

  test('has fourteen whole tables', () => {
    expect(tables.map(([, months]) => months.length)).toEqual(Array(14).fill(12));
  });

  test.each(tables)('%s matches in every figure of every month', (_, months) => {
    let earlierBase = 0n;
    for (const { year, terms, month, ...expected } of months) {
      const earner = { ...TERMS[terms], wage: money.parse(expected.gross), earlierBase };
      const under = (incentive) => payslip({ ...earner, incentive }, monthsOfYear(year)[month - 1]);
      const figures = under('none');
      expect({
        ...figures,
        month,
        costNoIncentive: figures.cost,
        costGeneral: under('general').cost,
        costManufacturing: under('manufacturing').cost,
      }).toMatchObject({ month, ...expected });
      earlierBase = money.parse(figures.cumulativeTaxBase);
    }
  });
});

test("a year never borrows another's parameters, nor starts without January's", () => {
  const [latest] = BUILT_IN_PARAMETERS.slice(-1);
  expect(lawOf('2090-01', BUILT_IN_PARAMETERS)).toBeNull();
  expect(lawOf('2090-08', [{ ...latest, from: '2090-07' }])).toBeNull();
});

test.each([
  ['a whole February', '2026-02', '2020-01-01', null, 0, 30],
  ['a whole long month', '2026-10', '2020-01-01', null, 0, 30],
  ['a hire on the 16th', '2026-10', '2026-10-16', null, 0, 16],
  ['a departure on the 10th', '2026-10', '2020-01-01', '2026-10-10', 0, 10],
  ['six unpaid days in a long month', '2026-10', '2020-01-01', null, 6, 25],
  ['an unpaid day in February', '2026-02', '2020-01-01', null, 1, 27],
  ['more missing days than worked ones', '2026-10', '2026-10-30', null, 5, 0],
])('SGK days for %s', (_, month, from, to, unpaid, days) => {
  expect(insuredDays(month, daysWithin(month, from, to) - unpaid)).toBe(days);
});

test('leave across a month end is shared between the two months', () => {
  const months = ['2026-09', '2026-10', '2026-11', '2026-12'];
  expect(months.map((month) => daysWithin(month, '2026-10-29', '2026-11-04'))).toEqual([0, 3, 4, 0]);
});

test('a part month scales the wage and the SGK ceiling, but not the exemptions', () => {
  expect(payslip({ wage: 40_000_00n, days: 16 }, '2026-10')).toMatchObject({
    gross: '21333.33',
    incomeTax: '0.00',
    stampTax: '0.00',
    net: '18133.33',
  });
  expect(payslip({ wage: 500_000_00n, days: 10 }).sgkBase).toBe('99090.00');
  expect(payslip({ days: 0, basis: 'net' })).toMatchObject({ payable: '0.00', cost: '0.00' });
});

test('under the floor, the employer bears every premium on the gap', () => {
  const figures = compute({ wage: 20_000_00n });
  expect(figures).toMatchObject({ sgkBase: 33_030_00n, net: 17_000_00n });
  expect(premiumsOf(figures)).toBe(premiumsOf(compute({ wage: 33_030_00n })));
});

test('overtime is paid on a 225th of the whole wage, and taxed with the bonus as any pay', () => {
  const extras = { overtimeHours: '10', extraHours: '4', holidayDays: '1', bonus: '500' };
  expect(payslip({ extras })).toMatchObject({
    overtimePay: '4000.00',
    holidayPay: '1500.00',
    gross: '51000.00',
    net: payslip({ wage: 51_000_00n }).net,
  });
  expect(payslip({ extras, days: 15 }).overtimePay).toBe('4000.00');
});

test('BES takes 3% of the SGK base out of the net, up to the ceiling', () => {
  expect(payslip({ wage: 50_000_00n, hasBes: true })).toMatchObject({
    net: '40207.53',
    bes: '1500.00',
    payable: '38707.53',
  });
  expect(payslip({ wage: 500_000_00n, hasBes: true }).bes).toBe('8918.10');
});

test('an advance is taken back up to its limit, and never beyond the net', () => {
  expect(payslip({ advanceOwed: 5_000_00n, extras: { advanceLimit: '2000' } }).advance).toBe('2000.00');
  expect(payslip({ advanceOwed: 5_000_00n, extras: { advanceLimit: '0' } }).advance).toBe('0.00');
  expect(payslip({ advanceOwed: 900_000_00n }).payable).toBe('0.00');
});

test('a retiree pays SGDP only, and brings no incentive', () => {
  expect(payslip({ wage: 60_000_00n, isRetired: true, incentive: 'manufacturing' })).toMatchObject({
    sgkEmployee: '4500.00',
    unemploymentEmployee: '0.00',
    incentive: '0.00',
    cost: '74850.00',
  });
});

test('disability lowers the tax base by its degree, never below zero', () => {
  const bases = ['none', 'first', 'second', 'third'].map((disability) => payslip({ disability }).taxBase);
  expect(bases).toEqual(['38250.00', '26250.00', '31250.00', '35250.00']);
  expect(payslip({ disability: 'first', days: 2 }).taxBase).toBe('0.00');
});

test('an opening base puts the month in a higher bracket', () => {
  expect(payslip({ earlierBase: 400_000_00n }).incomeTaxComputed).toBe('10327.50');
});

describe('for any earner', () => {
  const SEEDED = { seed: 4857, numRuns: 200 };
  const amount = (max) => fc.bigInt({ min: 0n, max });
  const count = (max) => fc.nat(max).map(String);
  const anyMonth = fc.constantFrom(...monthsOfYear(2025), ...monthsOfYear(2026));
  const terms = {
    wage: fc.oneof(amount(60_000_00n), amount(900_000_00n)),
    earlierBase: fc.oneof(amount(500_000_00n), amount(6_000_000_00n)),
    isRetired: fc.boolean(),
    disability: fc.constantFrom('none', 'first', 'second', 'third'),
    incentive: fc.constantFrom('none', 'general', 'manufacturing'),
  };

  test('the gross found for a net gives just that net', async () => {
    await fc.assert(
      fc.property(fc.record(terms), anyMonth, (earner, month) => {
        const { gross } = compute({ ...earner, basis: 'net' }, month);
        expect(compute({ ...earner, wage: gross }, month).net).toBe(earner.wage);
      }),
      SEEDED,
    );
  });

  test("a payroll's cost is just what it owes, and no figure is negative", async () => {
    const anyEarner = fc.record({
      ...terms,
      basis: fc.constantFrom('gross', 'net'),
      days: fc.nat(30),
      hasBes: fc.boolean(),
      advanceOwed: amount(100_000_00n),
      extras: fc.record({ overtimeHours: count(60), holidayDays: count(4), bonus: count(50_000) }),
    });
    await fc.assert(
      fc.property(fc.array(anyEarner, { minLength: 1, maxLength: 4 }), anyMonth, (earners, month) => {
        const payslips = earners.map((earner) => compute(earner, month));
        const totals = totalsOf(payslips);
        const { payable, incomeTax, stampTax, bes, advance } = totals;
        expect(payable + incomeTax + stampTax + premiumsOf(totals) + bes + advance).toBe(totals.cost);
        expect(payslips.flatMap(Object.values).filter((figure) => figure < 0n)).toEqual([]);
      }),
      SEEDED,
    );
  });
});

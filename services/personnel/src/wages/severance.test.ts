import { BUILT_IN_PARAMETERS } from './built-in-parameters';
import { lawOf } from './law';
import { computeSeverance } from './severance';

const owed = (startDate, endDate, gross = '60000', rest = {}) =>
  computeSeverance(
    { startDate, endDate, gross, ...rest },
    lawOf(endDate.slice(0, 7), BUILT_IN_PARAMETERS).parameters,
  );

test('severance starts with the first whole year, whose last day counts', () => {
  expect(owed('2025-04-01', '2026-03-30').severance.gross).toBe('0.00');
  expect(owed('2025-04-01', '2026-03-31').severance).toEqual({
    gross: '60000.00',
    incomeTax: '0.00',
    stampTax: '455.40',
    net: '59544.60',
  });
});

test('days beyond whole years count pro rata, and benefits count as pay', () => {
  expect(owed('2023-01-01', '2026-03-14', '45000', { benefits: '5000' })).toMatchObject({
    service: { years: 3, days: 73 },
    severance: { gross: '160000.00' },
  });
});

test('the ceiling of the leaving date caps severance, but not notice', () => {
  expect(owed('2024-07-01', '2026-06-30', '150000')).toMatchObject({
    isCapped: true,
    severance: { gross: '129897.54' },
    notice: { gross: '210000.00' },
  });
  expect(owed('2024-07-02', '2026-07-01', '150000').severance.gross).toBe('147459.74');
});

test.each([
  ['2026-01-02', 2],
  ['2026-01-01', 4],
  ['2025-01-02', 4],
  ['2025-01-01', 6],
  ['2023-07-02', 6],
  ['2023-06-30', 8],
])('service from %s to the end of June 2026 earns %i weeks of notice', (startDate, weeks) => {
  expect(owed(startDate, '2026-06-30').noticeWeeks).toBe(weeks);
});

test("pay in place of notice is taxed on top of the year's base", () => {
  expect(owed('2020-01-01', '2026-06-30', '60000', { earlierBase: '150000' }).notice).toEqual({
    gross: '112000.00',
    incomeTax: '20400.00',
    stampTax: '850.08',
    net: '90749.92',
  });
});

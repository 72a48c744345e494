import { monthOf, startOfMonth } from '@ta/domain';
import fc from 'fast-check';
import { accumulatedBy, scheduleOf } from './straight-line';

const bought = { cost: 120_000_00n, acquiredOn: '2025-10-15', years: 5 };

test('the year of purchase takes a whole share, spread over its remaining months', () => {
  const terms = { ...bought, firstYear: 'whole' };
  expect(scheduleOf(terms).map(({ amount }) => amount)).toEqual(Array(5).fill(24_000_00n));
  const months = ['2024-12', '2025-09', '2025-10', '2025-12', '2026-01'];
  expect(months.map((month) => accumulatedBy(terms, month))).toEqual([
    0n,
    0n,
    8_000_00n,
    24_000_00n,
    26_000_00n,
  ]);
});

test('a passenger car takes only its months in the first year, and the rest in the last', () => {
  expect(scheduleOf({ ...bought, firstYear: 'by-months' }).map(({ amount }) => amount)).toEqual([
    6_000_00n,
    24_000_00n,
    24_000_00n,
    24_000_00n,
    42_000_00n,
  ]);
});

test('no month is negative, and the months come to the cost exactly', async () => {
  const anyTerms = fc.record({
    cost: fc.bigInt(1n, 10n ** 14n - 1n),
    acquiredOn: fc.integer({ min: 0, max: 11 }).map((month) => startOfMonth('2025-01-01', month)),
    years: fc.integer({ min: 1, max: 12 }),
    firstYear: fc.constantFrom('whole', 'by-months'),
  });
  await fc.assert(
    fc.property(anyTerms, (terms) => {
      const totals = Array.from({ length: 12 * terms.years + 14 }, (_, index) =>
        accumulatedBy(terms, monthOf(startOfMonth('2024-12-01', index))),
      );
      expect(totals.filter((total, index) => total < (totals[index - 1] ?? 0n))).toEqual([]);
      expect([totals[0], totals[12 * terms.years], totals.at(-1)]).toEqual([0n, terms.cost, terms.cost]);
    }),
  );
});

import { addDays, startOfMonth } from '@ta/domain';
import fc from 'fast-check';
import { lengthOf, priorOf, splitPeriod } from './periods';

test.each([
  ['a whole month', '2027-03-01', '2027-03-31', '2027-06-01', '2027-02-01', '2027-02-28'],
  ['a short month', '2027-02-01', '2027-02-28', '2027-06-01', '2027-01-01', '2027-01-31'],
  ['a month still running', '2027-01-01', '2027-01-31', '2027-01-10', '2026-12-01', '2026-12-10'],
  ['a year', '2028-01-01', '2028-12-31', '2029-06-01', '2027-01-01', '2027-12-31'],
  ['thirty days from a 1st', '2027-02-01', '2027-03-02', '2027-03-02', '2027-01-02', '2027-01-31'],
  ['ten days', '2027-03-05', '2027-03-14', '2027-06-01', '2027-02-23', '2027-03-04'],
])('%s is compared with its like', (_, from, to, today, priorFrom, priorTo) => {
  expect(priorOf({ from, to }, today)).toEqual({ from: priorFrom, to: priorTo });
});

test('the points of a chart cover each day of the period once, and each day of the prior one', async () => {
  const day = fc.integer({ min: 0, max: 800 }).map((days) => addDays('2027-01-01', days));
  const daysOf = (span) =>
    Array.from({ length: Math.max(lengthOf(span), 0) }, (_, index) => addDays(span.from, index));
  await fc.assert(
    fc.property(
      day,
      fc.boolean(),
      fc.integer({ min: 0, max: 250 }),
      day,
      (start, isMonthly, length, today) => {
        const from = isMonthly ? startOfMonth(start) : start;
        const period = { from, to: addDays(from, length) };
        const [spans, prior] = [splitPeriod(period), priorOf(period, today)];
        expect(spans.flatMap(daysOf).join()).toBe(daysOf(period).join());
        expect(spans.flatMap((span) => daysOf(priorOf(period, today, span))).join()).toBe(
          daysOf(prior).join(),
        );
        expect(prior.to < period.from).toBe(true);
      },
    ),
  );
});

import { addDays, monthOf } from '@ta/domain';
import fc from 'fast-check';
import { splitPeriod } from './split-period';

const day = fc.integer({ min: 0, max: 130 }).map((days) => addDays('2027-12-01', days));

test('whole months and leftover days count each day of a period once, and no other day', async () => {
  const end = fc.option(day, { nil: undefined });
  await fc.assert(
    fc.property(end, end, day, (from, to, date) => {
      const { months, days } = splitPeriod({ from, to });
      const counted =
        Number(monthOf(date) >= months[0] && monthOf(date) <= months[1]) +
        days.filter((part) => date >= part.from && date <= part.to).length;
      expect(counted).toBe(Number(date >= (from ?? date) && date <= (to ?? date)));
    }),
    { numRuns: 1000 },
  );
});

test('a period of whole months reads no days', () => {
  expect(splitPeriod({ from: '2028-01-01', to: '2028-02-29' })).toEqual({
    months: ['2028-01', '2028-02'],
    days: [],
  });
});

import { addDays, monthOf } from '@ta/domain';
import fc from 'fast-check';
import { splitPeriod, widenPeriod } from './split-period';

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

test('a widened period less its excess holds the days of the period, and no other day', async () => {
  const end = fc.option(day, { nil: undefined });
  const holds = ({ from, to }, date) => Number(date >= (from ?? date) && date <= (to ?? date));
  await fc.assert(
    fc.property(end, end, day, day, (from, to, today, date) => {
      const { wide, excess } = widenPeriod({ from, to }, today);
      const counted = excess.reduce((count, part) => count - holds(part, date), holds(wide, date));
      expect(counted).toBe(holds({ from, to }, date));
    }),
    { numRuns: 3000 },
  );
});

test('a period is widened only where that leaves fewer days to read', () => {
  expect(widenPeriod({ from: '2028-01-03', to: '2028-03-09' }, '2028-06-01')).toEqual({
    wide: { from: '2028-01-01', to: '2028-03-09' },
    excess: [{ from: '2028-01-01', to: '2028-01-02' }],
  });
  expect(widenPeriod({ from: '2028-01-25', to: '2028-03-09' }, '2028-03-09')).toEqual({
    wide: { from: '2028-01-25', to: '2028-03-31' },
    excess: [{ from: '2028-03-10', to: '2028-03-31' }],
  });
});

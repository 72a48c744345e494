import { quantity } from '@ta/domain';
import { BUILT_IN_FEASTS, daysEarned, grantAt, workingDays } from './leave-rules';

const worker = { startDate: '2010-03-01', birthDate: null };

test('leave grows with service', () => {
  expect([1, 5, 6, 14, 15].map((year) => grantAt(year, worker).days)).toEqual([14, 14, 20, 20, 26]);
  const dates = ['2011-02-28', '2011-03-01', '2016-03-01'];
  expect(dates.map((date) => daysEarned(worker, date))).toEqual([0, 14, 90]);
});

test('those up to 18 and from 50 get at least 20 days', () => {
  const births = ['1992-03-02', '1992-03-01', '1961-03-02', '1961-03-01'];
  expect(births.map((birthDate) => grantAt(1, { ...worker, birthDate }).days)).toEqual([20, 14, 14, 20]);
});

test.each([
  ['an ordinary week', '2026-02-02', '2026-02-08', false, '6'],
  ['a five-day week', '2026-02-02', '2026-02-08', true, '5'],
  ['the week of Kurban Bayramı', '2026-05-25', '2026-05-31', false, '1.5'],
  ['the week of 29 October', '2026-10-26', '2026-11-01', false, '4.5'],
])('working days in %s', (_, from, to, restsOnSaturday, days) => {
  expect(quantity.format(workingDays(from, to, { restsOnSaturday, feasts: BUILT_IN_FEASTS }))).toBe(days);
});

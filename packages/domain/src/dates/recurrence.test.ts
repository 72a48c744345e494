import { occurrence } from './recurrence';

it("repeats on the same day, or on a shorter month's last", () => {
  const dates = (first, frequency) => [1, 2].map((repeats) => occurrence(first, frequency, repeats));
  expect(dates('2027-01-31', 'monthly')).toEqual(['2027-02-28', '2027-03-31']);
  expect(dates('2026-11-30', 'quarterly')).toEqual(['2027-02-28', '2027-05-30']);
  expect(dates('2028-02-29', 'yearly')).toEqual(['2029-02-28', '2030-02-28']);
  expect(dates('2026-12-25', 'weekly')).toEqual(['2027-01-01', '2027-01-08']);
});

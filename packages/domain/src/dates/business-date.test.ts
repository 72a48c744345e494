import fc from 'fast-check';
import { formatDocumentNumber } from '../invoicing/document-number';
import {
  addDays,
  businessDateAt,
  daysBetween,
  endOfMonth,
  isBusinessDate,
  startOfMonth,
  weekdayOf,
  yearOf,
} from './business-date';

describe('business dates', () => {
  it("turn over at midnight in the company's zone, and the series with them", () => {
    const before = businessDateAt(new Date('2026-12-31T20:59:00Z'), 'Europe/Istanbul');
    const after = businessDateAt(new Date('2026-12-31T21:30:00Z'), 'Europe/Istanbul');
    expect([before, after]).toEqual(['2026-12-31', '2027-01-01']);
    expect(formatDocumentNumber('ABC', yearOf(after), 1)).toBe('ABC2027000000001');
  });

  it.each(['2026-02-29', '2026-13-01', '2026-1-1', '31.12.2026', '2026-12-31T00:00'])(
    'exclude %s',
    (text) => {
      expect(isBusinessDate(text)).toBe(false);
    },
  );

  it('count days consistently', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: -9000, max: 9000 }), (days) => {
        const date = addDays('2026-12-31', days);
        return isBusinessDate(date) && daysBetween('2026-12-31', date) === days;
      }),
    );
  });

  it('know months and weekdays', () => {
    expect([endOfMonth('2028-02-03'), startOfMonth('2026-12-31', 1), weekdayOf('2026-12-26')]).toEqual([
      '2028-02-29',
      '2027-01-01',
      5,
    ]);
  });
});

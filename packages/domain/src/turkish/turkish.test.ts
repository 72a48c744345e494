import fc from 'fast-check';
import { addDays } from '../dates/business-date';
import { money } from '../numbers/decimal';
import { formatDate, formatMoment, formatMoney, formatMonth, formatNumber } from './format';
import { isTaxNumber, isTckn, isTurkishIban, isVkn } from './identifiers';
import { parseTurkishDate, parseTurkishNumber } from './parse';
import { compareTurkish, matchesSearch, normaliseEmail, sortKey } from './text';

const byKey = (a, b) => Buffer.compare(Buffer.from(sortKey(a)), Buffer.from(sortKey(b)));

describe('Turkish text', () => {
  it('sorts in Turkish alphabet order', () => {
    const names = 'Zeytin İnci Çam Işık Şeker Ceviz Ömür Sabun Oluk Üzüm Un'.split(' ');
    expect(names.sort(byKey).join(' ')).toBe('Ceviz Çam Işık İnci Oluk Ömür Sabun Şeker Un Üzüm Zeytin');
  });

  it('orders any two names as the Turkish collation does', async () => {
    const name = fc.string({ unit: fc.constantFrom(...'abcçgğhıiİIjoösşuüzZÇ 19'), maxLength: 6 });
    const lower = (text) => text.toLocaleLowerCase('tr');
    await fc.assert(
      fc.property(name, name, (a, b) => byKey(a, b) === compareTurkish(lower(a), lower(b))),
      { numRuns: 2000 },
    );
  });

  it.each([
    ['İnci', 'inci'],
    ['İnci', 'İNCİ'],
    ['Işık', 'ışık'],
    ['Işık', 'IŞIK'],
    ['Işık Gıda', 'gid isik'],
  ])('finds %s by %s', (text, query) => expect(matchesSearch(text, query)).toBe(true));

  it('lowers e-mail addresses without Turkish casing', () => {
    expect(normaliseEmail(' INFO@example.com ')).toBe('info@example.com');
  });
});

describe('Turkish numbers and dates', () => {
  it.each([
    ['1.250', '1250'],
    ['-7,50', '-7.50'],
    ['12.345,67', '12345.67'],
    [',5', '0.5'],
    ['12.5', '12.5'],
    ['0.125', '0.125'],
    ['₺1.234,56', '1234.56'],
    ['1,234.56', null],
    ['1.2.3', null],
    ['-', null],
    ['on', null],
  ])('reads the number %s as %s', (typed, value) => expect(parseTurkishNumber(typed)).toBe(value));

  it.each([
    ['03.12.2026', '2026-12-03'],
    ['3/1/27', '2027-01-03'],
    ['31122026', '2026-12-31'],
    ['5', '2026-12-05'],
    ['0511', '2026-11-05'],
    ['+30', '2027-01-24'],
    ['30.02.2026', null],
    ['yarın', null],
  ])('reads the date %s as %s', (typed, value) => expect(parseTurkishDate(typed, '2026-12-25')).toBe(value));

  it('reads back whatever it shows', async () => {
    await fc.assert(
      fc.property(fc.bigInt({ min: -money.max, max: money.max }), fc.nat(9000), (amount, days) => {
        const date = addDays('2015-01-01', days);
        expect(parseTurkishNumber(formatNumber(money.format(amount)))).toBe(money.format(amount));
        expect(parseTurkishDate(formatDate(date), '2026-12-25')).toBe(date);
      }),
    );
  });

  it('shows money, months and moments', () => {
    expect([formatMoney('-1234567.8'), formatMonth('2026-12'), formatMoment('2026-12-31T21:30:00Z')]).toEqual(
      ['-₺1.234.567,80', 'Aralık 2026', '01.01.2027 00:30'],
    );
  });
});

describe('identifiers', () => {
  it('check their digits', () => {
    expect(['1234567890', '0000000019', '9876543217', '1111111114'].every(isVkn)).toBe(true);
    expect(['1234567891', '1111111111', '123456789'].some(isVkn)).toBe(false);
    expect(['12345678950', '11111111110', '19090909018'].every(isTckn)).toBe(true);
    expect(['12345678901', '11111111111', '01234567840'].some(isTckn)).toBe(false);
    expect(['TR809999900000000000000001', 'TR809999900000000000000009'].map(isTurkishIban)).toEqual([
      true,
      false,
    ]);
  });

  it('allow the customary placeholders as tax numbers', () => {
    expect(['11111111111', '2222222222'].every(isTaxNumber)).toBe(true);
  });
});

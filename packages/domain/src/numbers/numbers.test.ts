import fc from 'fast-check';
import { divideHalfUp, extend, money, perUnit, quantity, sum, unitPrice, percent, abs } from './decimal';
import { share } from './share';

const amounts = fc.bigInt({ min: -money.max, max: money.max });

describe('fixed-scale decimals', () => {
  it('survive formatting and parsing', async () => {
    for (const scale of [money, quantity, unitPrice, percent]) {
      await fc.assert(fc.property(amounts, (value) => scale.parse(scale.format(value)) === value));
    }
  });

  it('show money with two decimals and quantities without trailing zeros', () => {
    expect([money.format(-5n), money.format(120000n), quantity.format(25000n)]).toEqual([
      '-0.05',
      '1200.00',
      '2.5',
    ]);
  });

  it.each(['1.005', '1,5', '1e3', '', ' 1', '.5', 'NaN'])(
    'refuse %j as money instead of rounding it',
    (text) => {
      expect(() => money.parse(text)).toThrow(RangeError);
    },
  );
});

describe('rounding', () => {
  it('takes halves away from zero', () => {
    expect([divideHalfUp(5n, 2n), divideHalfUp(-5n, 2n), divideHalfUp(7n, 3n)]).toEqual([3n, -3n, 2n]);
  });

  it('is never off by more than a half', async () => {
    await fc.assert(
      fc.property(
        amounts,
        fc.bigInt({ min: 1n, max: 10n ** 9n }),
        (a, b) => 2n * abs(divideHalfUp(a, b) * b - a) <= b,
      ),
    );
  });

  it('happens once, after all chained discounts', () => {
    // 0.05 × 0.9 × 0.9 = 0.0405; rounding each step would stay at 0.05.
    expect(extend(quantity.parse('1'), unitPrice.parse('0.05'), [1000n, 1000n])).toBe(4n);
    expect(extend(quantity.parse('1'), unitPrice.parse('1.005'))).toBe(101n);
  });

  it('gives a unit figure to six places', () => {
    expect(unitPrice.format(perUnit(10000n, quantity.parse('12')))).toBe('8.333333');
  });
});

describe('sharing', () => {
  const weights = fc
    .array(fc.bigInt({ min: 0n, max: 10n ** 10n }), { minLength: 1, maxLength: 30 })
    .filter((list) => sum(list) > 0n);

  it('adds up exactly, with every part within a kuruş of its proportion', async () => {
    await fc.assert(
      fc.property(amounts, weights, (amount, list) => {
        const parts = share(amount, list);
        expect(sum(parts)).toBe(amount);
        parts.forEach((part, i) => expect(abs(part * sum(list) - amount * list[i]) < sum(list)).toBe(true));
      }),
    );
  });

  it('gives a tied leftover to the earlier part', () => {
    expect(share(2500n, [1n, 1n, 1n])).toEqual([834n, 833n, 833n]);
  });

  it('refuses to share an amount over nothing', () => {
    expect(() => share(1n, [0n, 0n])).toThrow(RangeError);
  });
});

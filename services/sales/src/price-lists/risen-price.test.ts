import { ROUNDING_STEPS, RiseTerms } from '@ta/contracts';
import { percent, unitPrice } from '@ta/domain';
import fc from 'fast-check';
import { risenPrice } from './risen-price';

describe('a bulk price change', () => {
  it.each([
    ['100.00', { percent: '12.5' }, '112.50'],
    ['19.99', { percent: '7.5' }, '21.49'],
    ['0.50', { percent: '1' }, '0.51'],
    ['235.00', { percent: '8', step: '5' }, '255.00'],
    ['235.00', { percent: '8', step: '5', rounding: 'down' }, '250.00'],
    ['100.00', { percent: '10', step: '10', rounding: 'up' }, '110.00'],
    ['100.01', { percent: '10', step: '10', rounding: 'up' }, '120.00'],
    ['0.0125', { percent: '10', step: '0.000001' }, '0.01375'],
    ['200.00', { percent: '5', direction: 'cut' }, '190.00'],
    ['11.00', { percent: '5', step: '10' }, '11.00'],
    ['3.00', { percent: '10', direction: 'cut', step: '10' }, '3.00'],
  ])('takes %s by %j to %s', (before, terms, after) => {
    expect(unitPrice.format(risenPrice(unitPrice.parse(before), RiseTerms.parse(terms)))).toBe(after);
  });

  it('never goes the wrong way or to zero, and lands on the step next to the exact price', async () => {
    const terms = fc.record({
      percent: fc.bigInt(1n, 10_000n).map((rate) => percent.format(rate)),
      direction: fc.constantFrom('rise', 'cut'),
      step: fc.constantFrom(...ROUNDING_STEPS),
      rounding: fc.constantFrom('nearest', 'up', 'down'),
    });
    await fc.assert(
      fc.property(fc.bigInt(1n, 10n ** 11n), terms, (price, chosen) => {
        const next = risenPrice(price, chosen);
        if (next === price) return;
        const [step, sign] = [unitPrice.parse(chosen.step), chosen.direction === 'rise' ? 1n : -1n];
        const error = next * 10_000n - price * (10_000n + sign * percent.parse(chosen.percent));
        expect([next > 0n, (next - price) * sign > 0n, next % step]).toEqual([true, true, 0n]);
        expect(error < step * 10_000n && error > -step * 10_000n).toBe(true);
      }),
    );
  });
});

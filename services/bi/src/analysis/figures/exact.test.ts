import fc from 'fast-check';
import { exactOf } from './exact';

test('a decimal of any size is read to the millionth', async () => {
  const whole = fc.oneof(fc.bigInt(0n, 10n ** 10n), fc.bigInt(0n, 10n ** 20n));
  await fc.assert(
    fc.property(fc.constantFrom('', '-'), whole, fc.stringMatching(/^\d{0,6}$/), (sign, units, fraction) => {
      expect(exactOf(`${sign}${units}${fraction && '.'}${fraction}`)).toBe(
        BigInt(`${sign}${units}${fraction.padEnd(6, '0')}`),
      );
    }),
    { seed: 7, numRuns: 500 },
  );
});

import fc from 'fast-check';
import { sum } from '../numbers/decimal';
import { shareOfWork } from './work-share';

test('the shares of a work order done in parts add up to exactly what was planned', async () => {
  await fc.assert(
    fc.property(
      fc.bigInt(0n, 10n ** 9n),
      fc.array(fc.bigInt(1n, 10n ** 6n), { minLength: 1 }),
      (planned, parts) => {
        const shares = parts.map((part, index) =>
          shareOfWork({ quantity: sum(parts), produced: sum(parts.slice(0, index)) }, planned, part),
        );
        expect(sum(shares)).toBe(planned);
        expect(shares.filter((share) => share < 0n)).toEqual([]);
      },
    ),
  );
});

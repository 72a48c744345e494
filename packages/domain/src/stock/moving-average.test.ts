import fc from 'fast-check';
import { money, quantity, sumBy } from '../numbers/decimal';
import { costMoves, NO_STOCK } from './moving-average';

const buy = (count, cost) => ({ quantity: quantity.parse(count), value: money.parse(cost) });
const sell = (count) => ({ quantity: -quantity.parse(count), value: 0n });

/** Any history in which stock never goes negative. */
const histories = fc
  .array(
    fc.tuple(fc.boolean(), fc.bigInt({ min: 1n, max: 10n ** 6n }), fc.bigInt({ min: 0n, max: 10n ** 8n })),
    {
      minLength: 1,
      maxLength: 40,
    },
  )
  .map((steps) => {
    let onHand = 0n;
    return steps.map(([isIssue, size, value]) => {
      const moved = isIssue && onHand > 0n ? -(size < onHand ? size : onHand) : size;
      onHand += moved;
      return { quantity: moved, value };
    });
  });

describe('moving-average cost', () => {
  it('lets the last unit take what is left', () => {
    const costed = costMoves(NO_STOCK, [buy('12', '100'), sell('5'), sell('5'), sell('2')]);
    expect(costed.slice(1).map((c) => money.format(-c.value))).toEqual(['41.67', '41.66', '16.67']);
    expect(costed.at(-1).after).toEqual(NO_STOCK);
  });

  it('averages every receipt that precedes a sale', () => {
    const last = costMoves(NO_STOCK, [buy('10', '1000'), buy('10', '1300'), sell('6')]).at(-1);
    expect(last).toMatchObject({ value: -69000n, after: { quantity: 140000n, value: 161000n } });
  });

  it('refuses to cost what is not there', () => {
    expect(() => costMoves(NO_STOCK, [buy('1', '1'), sell('2')])).toThrow(RangeError);
  });

  it('conserves value, never goes negative, and leaves no value without stock', () => {
    fc.assert(
      fc.property(histories, (moves) => {
        const costed = costMoves(NO_STOCK, moves);
        expect(costed.at(-1).after.value).toBe(sumBy(costed, (c) => c.value));
        expect(
          costed.every(({ after }) => after.value >= 0n && (after.quantity > 0n || after.value === 0n)),
        ).toBe(true);
      }),
    );
  });

  it('gives the same costs when replayed from any point', () => {
    fc.assert(
      fc.property(histories, fc.nat(), (moves, pick) => {
        const whole = costMoves(NO_STOCK, moves);
        const from = pick % moves.length;
        expect(costMoves(whole[from].after, moves.slice(from + 1))).toEqual(whole.slice(from + 1));
      }),
    );
  });
});

import fc from 'fast-check';
import { money, quantity, sumBy } from '../numbers/decimal';
import { costMoves, NO_STOCK } from './moving-average';

const buy = (count, cost) => ({ quantity: quantity.parse(count), booked: money.parse(cost) });
const sell = (count) => ({ quantity: -quantity.parse(count), booked: 0n });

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
      return { quantity: moved, booked: value };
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

  it('brings goods back at what they left at, whatever the average is by then', () => {
    const back = (undoneBefore) => ({
      quantity: 10000n,
      undoes: { moveId: 'sale', quantity: 30000n, undoneBefore },
    });
    const moves = [
      buy('3', '100'),
      { ...sell('3'), _id: 'sale' },
      buy('1', '900'),
      back(0n),
      back(10000n),
      back(20000n),
    ];
    expect(
      costMoves(NO_STOCK, moves)
        .slice(3)
        .map((c) => c.value),
    ).toEqual([3333n, 3334n, 3333n]);
  });

  it.each([
    ['all of it while the units are on hand', '10', '300', 30000n],
    ['the share of the units that are left', '6', '300', 18000n],
    ['nothing when none is left', '0', '300', 0n],
    ['no more off than the stock is worth', '10', '-300', -5000n],
  ])('takes of a price difference %s', (_, onHand, difference, expected) => {
    const repricing = {
      quantity: 0n,
      booked: money.parse(difference),
      repricedQuantity: quantity.parse('10'),
    };
    const position = { quantity: quantity.parse(onHand), value: onHand === '0' ? 0n : 5000n };
    expect(costMoves(position, [repricing])[0].value).toBe(expected);
  });

  it.each([
    ['what it brought in', '10', '5000', 70000n],
    ['no more than stock is worth', '10', '400', 40000n],
    ['all that is left with the last unit', '2', '5000', 500000n],
  ])('lets a cancelled receipt take out %s', (_, onHand, worth, cost) => {
    const position = { quantity: quantity.parse(onHand), value: money.parse(worth) };
    const cancellation = { ...sell('2'), undoes: { moveId: 'receipt' } };
    expect(costMoves(position, [cancellation], new Map([['receipt', 70000n]]))[0].value).toBe(-cost);
  });

  it('refuses to cost what is not there', () => {
    expect(() => costMoves(NO_STOCK, [buy('1', '1'), sell('2')])).toThrow(RangeError);
  });

  it('conserves value, never goes negative, and leaves no value without stock', async () => {
    await fc.assert(
      fc.property(histories, (moves) => {
        const costed = costMoves(NO_STOCK, moves);
        expect(costed.at(-1).after.value).toBe(sumBy(costed, (c) => c.value));
        expect(
          costed.every(({ after }) => after.value >= 0n && (after.quantity > 0n || after.value === 0n)),
        ).toBe(true);
      }),
    );
  });

  it('gives the same costs when replayed from any point', async () => {
    await fc.assert(
      fc.property(histories, fc.nat(), (moves, pick) => {
        const whole = costMoves(NO_STOCK, moves);
        const from = pick % moves.length;
        expect(costMoves(whole[from].after, moves.slice(from + 1))).toEqual(whole.slice(from + 1));
      }),
    );
  });
});

import fc from 'fast-check';
import { netOf } from '../ledger/draft-lines';
import { offsetVat } from './vat-offset-rule';

const month = (output, input, typedCarry = 0n) => [
  { account: '391', amount: -output },
  { account: '191', amount: input },
  { account: '190', amount: typedCarry },
];
const amounts = ({ lines }) => Object.fromEntries(lines.map(({ account, amount }) => [account, amount]));

test('what input KDV and the amount brought forward do not cover is payable', () => {
  const offset = offsetVat([month(20_000n, 12_000n, 3_000n)]);
  expect(amounts(offset)).toEqual({ 190: -3_000n, 191: -12_000n, 360: -5_000n, 391: 20_000n });
});

test('an excess is carried forward', () => {
  const offset = offsetVat([month(20_000n, 12_000n, 10_000n)]);
  expect([offset.payable, offset.carried, amounts(offset)[190]]).toEqual([0n, 2_000n, -8_000n]);
});

test("a later month's credit does not shrink an earlier month's debt", () => {
  expect(amounts(offsetVat([month(500n, 0n), month(0n, 200n)]))).toMatchObject({ 190: 200n, 360: -500n });
});

test('any months give a balanced entry, and never both a debt and a credit', async () => {
  const figure = fc.bigInt(-(10n ** 6n), 10n ** 9n);
  await fc.assert(
    fc.property(fc.array(fc.tuple(figure, figure, figure), { maxLength: 14 }), (figures) => {
      const { lines, payable, carried } = offsetVat(figures.map((each) => month(...each)));
      expect([netOf(lines), payable * carried, payable + carried >= 0n]).toEqual([0n, 0n, true]);
    }),
  );
});

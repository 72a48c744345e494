import { sumBy, toLira } from '@ta/domain';
import fc from 'fast-check';
import { paymentEntry } from './payment-rules';

const [CUSTOMER, SUPPLIER, BOTH] = [['customer'], ['supplier'], ['customer', 'supplier']];

function post(direction, amount, roles, balances, foreign = null) {
  const standing = { roles, open: new Map(Object.entries(balances)) };
  const cash = { account: '100', amount: direction === 'in' ? amount : -amount };
  return paymentEntry({ direction, amount, foreign }, standing, [cash]).lines;
}

test.each([
  ['a collection', 'in', CUSTOMER, { 120: 900n }, { 100: 500n, 120: -500n }],
  ["a customer's advance", 'in', CUSTOMER, {}, { 100: 500n, 120: -500n }],
  ['a payment to a supplier', 'out', SUPPLIER, { 320: -200n }, { 100: -500n, 320: 500n }],
  ['a refund to a customer', 'out', CUSTOMER, { 120: -500n }, { 100: -500n, 120: 500n }],
  ['a refund from a supplier', 'in', SUPPLIER, { 320: 300n }, { 100: 500n, 320: -500n }],
  ['a collection from one we also owe', 'in', BOTH, { 120: 100n, 320: -900n }, { 100: 500n, 120: -500n }],
  [
    'an invoice paid and an advance returned',
    'in',
    BOTH,
    { 120: 100n, 320: 150n },
    { 100: 500n, 120: -350n, 320: -150n },
  ],
  ['a former customer paying up', 'in', SUPPLIER, { 120: 400n }, { 100: 500n, 120: -400n, 320: -100n }],
])('the posting of %s', (_, direction, roles, balances, expected) => {
  const lines = post(direction, 500n, roles, balances);
  expect(Object.fromEntries(lines.map((line) => [line.account, line.amount]))).toEqual(expected);
});

test('every payment balances, and its party lines share all of it in both currencies', async () => {
  const balance = fc.bigInt(-1000n, 1000n);
  await fc.assert(
    fc.property(
      fc.constantFrom('in', 'out'),
      fc.bigInt(1n, 2000n),
      fc.constantFrom(CUSTOMER, SUPPLIER, BOTH),
      fc.record({ 120: balance, 320: balance }),
      fc.option(fc.bigInt(1_000_000n, 60_000_000n), { freq: 2 }),
      (direction, amount, roles, balances, rate) => {
        const foreign = rate && { currency: 'USD', amount, rate };
        const [cash, ...party] = post(
          direction,
          rate ? toLira(amount, rate) : amount,
          roles,
          balances,
          foreign,
        );
        expect(sumBy(party, (line) => line.amount)).toBe(-cash.amount);
        expect(sumBy(party, (line) => line.foreign?.amount ?? 0n)).toBe(rate ? amount : 0n);
        expect(party.every((line) => line.amount * cash.amount < 0n)).toBe(true);
      },
    ),
  );
});

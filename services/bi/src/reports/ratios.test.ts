import { changeOf, classify, coverOf, formatShare } from './ratios';

test('a product is A until those above it make 80% of the use, and B until 95%', () => {
  expect(classify([4n, 70n, 0n, 10n, 15n, 1n, -3n])).toEqual(['C', 'A', 'C', 'B', 'A', 'C', 'C']);
  expect(classify([5n])).toEqual(['A']);
  expect(classify([0n, 0n])).toEqual(['C', 'C']);
});

test('a change is given only against a figure above zero', () => {
  expect([2000n, 0n, -5n].map((before) => formatShare(changeOf(2500n, before)))).toEqual(['25', null, null]);
});

test('stock that is not used has no days of cover, and none in stock has zero', () => {
  expect([coverOf(10n, 4n, 30), coverOf(10n, 0n, 30), coverOf(0n, 4n, 30)]).toEqual([75, null, 0]);
});

import { quantity, sumBy } from '@ta/domain';
import fc from 'fast-check';
import { materialsFor } from '../recipes/requirements';
import { findCycle, longestChains } from '../recipes/structure';
import { netNeeds } from './net-needs';

const count = (value) => quantity.parse(String(value));

const bookOf = (recipes) =>
  new Map(
    Object.entries(recipes).map(([_id, parts]) => [
      _id,
      {
        _id,
        batch: quantity.one,
        components: Object.entries(parts).map(([productId, each]) => ({
          productId,
          quantity: count(each),
          scrapRate: 0n,
        })),
      },
    ]),
  );

const position = (productId, figures = {}, unit = 'C62') => ({
  productId,
  unit,
  ...Object.fromEntries(
    ['ordered', 'minimum', 'forProduction', 'inStock', 'incoming'].map((name) => [
      name,
      count(figures[name] ?? 0),
    ]),
  ),
});

const shown = (needs) => needs.map((need) => `${quantity.format(need.quantity)} ${need.productId}`);

test('stock that two levels share is counted once, and parts come before what is made of them', () => {
  const book = bookOf({ table: { leg: 4, screw: 8 }, leg: { screw: 2 } });
  const positions = [
    position('screw', { inStock: 50, incoming: 10 }),
    position('table', { ordered: 10, minimum: 2, inStock: 2 }),
    position('leg', { inStock: 15 }),
  ];
  expect(shown(netNeeds(book, positions))).toEqual(['70 screw', '25 leg', '10 table']);
});

test('what is counted is rounded up, and what is weighed is not', () => {
  const book = bookOf({ cake: { egg: 1.5, flour: 0.25 } });
  const positions = [position('cake', { ordered: 3 }), position('egg'), position('flour', {}, 'KGM')];
  expect(shown(netNeeds(book, positions))).toEqual(['5 egg', '0.75 flour', '3 cake']);
});

test('a ladder of shared parts is walked once, not once for each way down', () => {
  const rungs = Array.from({ length: 60 }, (_, n) =>
    ['a', 'b'].map((side) => [`${side}${n}`, { [`a${n + 1}`]: 1, [`b${n + 1}`]: 1 }]),
  );
  const book = bookOf(Object.fromEntries(rungs.flat()));
  expect(findCycle(book, 'a0')).toBeNull();
  expect(longestChains(book)('a0')).toHaveLength(61);
});

test('carrying a plan out covers every need, and leaves nothing for the next plan', async () => {
  const amount = fc.bigInt(0n, 500_000n);
  const product = fc.record({
    figures: fc.record({ ordered: amount, minimum: amount, inStock: amount, incoming: amount }),
    unit: fc.constantFrom('C62', 'KGM'),
    batch: fc.bigInt(10_000n, 70_000n),
    parts: fc.uniqueArray(
      fc.record({
        below: fc.integer({ min: 1, max: 5 }),
        quantity: fc.bigInt(1n, 30_000n),
        scrapRate: fc.bigInt(0n, 2000n),
      }),
      { selector: (part) => part.below, maxLength: 3 },
    ),
  });

  await fc.assert(
    fc.property(fc.array(product, { minLength: 1, maxLength: 7 }), (products) => {
      const book = new Map();
      products.forEach(({ batch, parts }, index) => {
        const components = parts
          .filter(({ below }) => below <= index)
          .map((part) => ({ ...part, productId: `p${index - part.below}` }));
        if (components.length > 0) book.set(`p${index}`, { _id: `p${index}`, batch, components });
      });
      const before = products.map(({ figures, unit }, index) => ({
        ...position(`p${index}`, {}, unit),
        ...figures,
      }));

      const needs = netNeeds(book, before);
      const uses = needs.flatMap((need) =>
        book.has(need.productId) ? materialsFor(book.get(need.productId), need.quantity) : [],
      );
      const totalOf = (lines, { productId }) =>
        sumBy(lines, (line) => (line.productId === productId ? line.quantity : 0n));
      const after = before.map((each) => ({
        ...each,
        forProduction: totalOf(uses, each),
        incoming: each.incoming + totalOf(needs, each),
      }));

      for (const each of after) {
        const spare = each.inStock + each.incoming - each.ordered - each.minimum - each.forProduction;
        expect(spare).toBeGreaterThanOrEqual(0n);
        if (totalOf(needs, each) > 0n) expect(spare).toBeLessThan(each.unit === 'C62' ? quantity.one : 1n);
      }
      expect(netNeeds(book, after)).toEqual([]);
    }),
  );
});

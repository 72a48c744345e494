import fc from 'fast-check';
import { eventually } from '../../support/eventually';
import { usePlatform } from '../../support/platform';
import { startTrading, totalCost } from './trading';

const platform = usePlatform();

const lira = (kurus) => (kurus / 100).toFixed(2);
const dateOf = (day) => `2025-12-${String(day).padStart(2, '0')}`;

/** Costs all documents from the start in plain integers, sharing no code with the service. Null if stock runs short. */
function model(documents) {
  const stock = [0, 1].map(() => ({ quantity: 0, value: 0 }));
  const costs = new Map();
  for (const document of documents.toSorted((a, b) => a.day - b.day)) {
    for (const { product, quantity, price } of document.lines) {
      const held = stock[product];
      if (document.isSale) {
        if (quantity > held.quantity) return null;
        const cost = Math.floor((2 * held.value * quantity + held.quantity) / (2 * held.quantity));
        costs.set(document, (costs.get(document) ?? 0) + cost);
        stock[product] = { quantity: held.quantity - quantity, value: held.value - cost };
      } else stock[product] = { quantity: held.quantity + quantity, value: held.value + quantity * price };
    }
  }
  return { stock, costs };
}

const line = fc.record({
  product: fc.integer({ min: 0, max: 1 }),
  quantity: fc.integer({ min: 1, max: 15 }),
  price: fc.integer({ min: 1, max: 99_999 }),
});
const document = fc.record({
  isSale: fc.boolean(),
  day: fc.integer({ min: 1, max: 12 }),
  lines: fc.array(line, { minLength: 1, maxLength: 3 }),
});

/** A series refuses to go back in time, so sales get rising days while purchases land anywhere. */
function withSalesInOrder(documents) {
  const days = documents
    .filter(({ isSale }) => isSale)
    .map(({ day }) => day)
    .sort((a, b) => a - b);
  return documents.map((entry) => (entry.isSale ? { ...entry, day: days.shift() } : entry));
}

it(
  'random backdated trade agrees with an independent model on refusals, stock and the cost of each sale',
  () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(document, { minLength: 40, maxLength: 40 }).map(withSalesInOrder),
        async (documents) => {
          const { owner, party, item, trySelling, stock, costs, recount, balanceOf } =
            await startTrading(platform);
          const items = [item, await owner.addItem('Un')];
          const issued = [];

          for (const entry of documents) {
            const lines = entry.lines.map(({ product, quantity, price }) => [
              items[product],
              `${quantity}`,
              lira(price),
            ]);
            if (entry.isSale) {
              const { body } = await trySelling(dateOf(entry.day), lines);
              expect(body.code).toBe(model([...issued, entry]) ? undefined : 'stock/insufficient');
              if (body.id) issued.push({ ...entry, id: body.id });
            } else {
              await owner.buy(party, dateOf(entry.day), lines);
              issued.push(entry);
            }
          }

          const expected = model(issued);
          for (const [index, { quantity, value }] of expected.stock.entries())
            expect(await stock(items[index])).toMatchObject({ quantity: `${quantity}`, value: lira(value) });
          const announced = await costs();
          for (const [{ id }, cost] of expected.costs)
            expect(totalCost(announced.filter((event) => event.source.id === id))).toBe(lira(cost));
          expect(await recount()).toMatchObject({ mismatched: [], negative: [] });
          const stockValue = lira(expected.stock[0].value + expected.stock[1].value);
          await eventually(async () => expect(await balanceOf('153')).toBe(stockValue));
        },
      ),
      { numRuns: 4, endOnFailure: true },
    ),
  240_000,
);

import fc from 'fast-check';
import { usePlatform } from '../../support/platform';
import { API, openShop } from '../accounting/books';
import { from, of } from '../accounting/documents';

const platform = usePlatform();

const lira = (kurus) => (kurus / 100).toFixed(2);
const dateOf = (day) => `2025-12-${String(day).padStart(2, '0')}`;
const rounded = (dividend, divisor) => Math.floor((2 * dividend + divisor) / (2 * divisor));

/** Costs all moves from the start in plain integers, sharing no code with the service. */
function model(moves) {
  const stock = { quantity: 0, value: 0 };
  const costs = new Map();
  for (const move of moves.toSorted((a, b) => a.day - b.day)) {
    const { quantity, undoes, before } = move;
    const share = (count) => rounded(costs.get(undoes) * count, -undoes.quantity);
    if (quantity > 0) costs.set(move, undoes ? share(before + quantity) - share(before) : move.value);
    else if (undoes && -quantity < stock.quantity) costs.set(move, Math.min(costs.get(undoes), stock.value));
    else costs.set(move, rounded(stock.value * -quantity, stock.quantity));
    stock.value += Math.sign(quantity) * costs.get(move);
    stock.quantity += quantity;
  }
  return stock;
}

const step = fc.record({
  kind: fc.constantFrom(
    'buy',
    'buy',
    'receive',
    'sell',
    'deliver',
    'follow',
    'follow',
    'follow',
    'cancel',
    'pay',
  ),
  pick: fc.nat(1000),
  quantity: fc.integer({ min: 1, max: 9 }),
  price: fc.integer({ min: 1, max: 99_999 }),
});

const FIRST_OF_CHAIN = {
  buy: 'purchase-invoice',
  receive: 'purchase-delivery',
  sell: 'sale-invoice',
  deliver: 'sale-delivery',
};

/** Trades through the API, and keeps beside it the moves that each accepted request should have made. */
function trader(shop) {
  const moves = [];
  const standing = [];
  const add = (move) => moves[moves.push(move) - 1];
  const partyOf = (direction) => (direction === 'sale' ? shop.customer : shop.supplier);
  const accepted = ({ status, body }) => (expect(status).toBeLessThan(500), status < 300 && body);

  async function start(kind, today, { pick, quantity, price }) {
    const isPurchase = kind.startsWith('purchase');
    const day = isPurchase ? 1 + (pick % today) : today;
    const lines = [of(shop.tea, `${quantity}`, lira(price))];
    const document = accepted(await shop.tryIssuing(kind, partyOf(kind.split('-')[0]), dateOf(day), lines));
    if (!document) return;
    const move = add({
      day,
      quantity: isPurchase ? quantity : -quantity,
      value: quantity * price,
      price,
      returned: 0,
    });
    standing.push({ document, origin: move, move, left: quantity });
  }

  async function follow(day, { pick, quantity: wanted, price }) {
    const open = standing.filter(({ document, left }) => left > 0 && document.type !== 'return');
    const parent = open[pick % open.length];
    if (!parent) return;
    const { document: earlier, origin } = parent;
    const quantity = Math.min(wanted, parent.left);
    const type = earlier.type === 'delivery' ? 'invoice' : 'return';
    const line = from(earlier, `${quantity}`, type === 'invoice' ? { unitPrice: lira(price) } : {});
    const document = accepted(
      await shop.tryIssuing(`${earlier.direction}-${type}`, partyOf(earlier.direction), dateOf(day), [line]),
    );
    if (!document) return;

    const isSale = earlier.direction === 'sale';
    const repriced = type === 'invoice' && !isSale ? quantity * (price - origin.price) : 0;
    const comesBack = { quantity, undoes: origin, before: origin.returned };
    const move = type === 'return' && add({ day, ...(isSale ? comesBack : { quantity: -quantity }) });
    if (move) origin.returned += quantity;
    origin.value += repriced;
    parent.left -= quantity;
    standing.push({ document, origin, move, left: quantity, parent, taken: quantity, repriced });
  }

  async function cancel(day, { pick }) {
    const index = pick % standing.length;
    if (!standing[index] || !accepted(await shop.tryCancelling(standing[index].document, dateOf(day))))
      return;
    const [{ document, origin, move, parent, taken, repriced = 0 }] = standing.splice(index, 1);
    if (move) add({ day, quantity: -move.quantity, undoes: move, before: 0 });
    if (parent) parent.left += taken;
    if (document.type === 'return') origin.returned -= taken;
    origin.value -= repriced;
  }

  async function pay(day, { pick, price }) {
    const [direction, party] = [pick % 3 ? 'in' : 'out', pick % 2 ? shop.customer : shop.supplier];
    const cheque = direction === 'in' && {
      number: `${day}-${pick}-${price}`,
      bank: 'Banka',
      dueDate: dateOf(day),
    };
    const { id } = await shop.pay(
      direction,
      party,
      dateOf(day),
      lira(price),
      cheque && { method: 'cheque', cheque },
    );
    if (cheque && price % 2)
      await shop.owner.post(`${API}/cheques/${id}/moves`, { action: 'bounce', date: dateOf(day + 3) });
  }

  const others = { follow, cancel, pay };
  return {
    moves,
    take: (day, next) => others[next.kind]?.(day, next) ?? start(FIRST_OF_CHAIN[next.kind], day, next),
  };
}

it(
  'random receipts, deliveries, returns, cancellations and cheques agree with an independent model, and reconcile on any day',
  () =>
    fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 60 }), async (steps) => {
        const shop = await openShop(platform);
        const { moves, take } = trader(shop);
        for (const [index, next] of steps.entries()) await take(1 + Math.floor(index / 3), next);

        expect(moves.length).toBeGreaterThan(5);
        const { quantity, value } = model(moves);
        const { stock } = await shop.owner.get(`/api/products/items/${shop.tea.id}`);
        expect(stock).toMatchObject({ quantity: `${quantity}`, value: lira(value) });
        for (const day of [5, 12, 18, 31])
          expect(await shop.failedChecks(`?date=${dateOf(day)}`)).toEqual([]);
        expect((await shop.balances())[153]).toBe(lira(value));
      }),
      { numRuns: 3, endOnFailure: true },
    ),
  240_000,
);

import { FREIGHT_ACCOUNT } from '@ta/contracts';
import fc from 'fast-check';
import { from, of } from '../accounting/documents';
import { StockModel } from './stock-model';
import { openStoreroom, PRODUCTS } from './storeroom';

export const lira = (kurus) => (kurus / 100).toFixed(2);
export const dateOf = (day) => `2025-12-${String(day).padStart(2, '0')}`;

/** One product for each stock account, from 150 to 153. Dough is made of flour and sugar, and cake of dough and sugar. */
const CLASSES = { Un: 'raw', Hamur: 'semi', Kek: 'finished', Şeker: 'merchandise' };
const [FLOUR, DOUGH, CAKE, SUGAR] = [0, 1, 2, 3];
const RECIPES = { [DOUGH]: [FLOUR, SUGAR], [CAKE]: [DOUGH, SUGAR] };

export async function openWorks(platform) {
  const room = await openStoreroom(platform);
  const items = [];
  for (const [name, stockClass] of Object.entries(CLASSES))
    items.push(await room.owner.addItem(name, { stockClass }));
  for (const [made, parts] of Object.entries(RECIPES)) {
    const components = parts.map((part) => ({ productId: items[part].id, quantity: '1' }));
    await room.owner.post(`${PRODUCTS}/recipes`, { productId: items[made].id, batch: '1', components });
  }
  const places = [room.main.id, room.branch.id];
  async function make(item, quantity, output, warehouseId?) {
    const order = await room.owner.post(`${PRODUCTS}/work-orders`, {
      productId: item.id,
      quantity,
      warehouseId,
    });
    return room.answerTo(`/work-orders/${order.id}/outputs`, output);
  }
  return {
    ...room,
    items,
    places,
    make,
    model: new StockModel(items.length),
    papers: [],
    outcomes: new Set(),
  };
}

/** Does it in the product and in the model, which must agree on whether it can be done. */
async function attempt(works, kind, request, moves) {
  const answer = await request;
  const isDone = works.model.enter(...moves);
  expect([kind, answer.id ? undefined : answer.code]).toEqual([
    kind,
    isDone ? undefined : 'stock/insufficient',
  ]);
  works.outcomes.add(isDone ? kind : 'refused');
  if (isDone) works.papers.push({ kind, answer, moves, taken: 0 });
}

const issue = async (works, kind, { day, place }, lines, extra = {}) => {
  const party = kind.startsWith('sale') ? works.customer : works.supplier;
  return (
    await works.tryIssuing(kind, party, dateOf(day), lines, { warehouseId: works.places[place], ...extra })
  ).body;
};

const paperOf = (works, { pick }, ...kinds) => {
  const open = works.papers.filter(
    ({ kind, taken, moves }) => kinds.includes(kind) && taken < Math.abs(moves[0].quantity),
  );
  return open[pick % open.length];
};

const receive =
  (kind) =>
  (works, { day, product, place, quantity, price }) => {
    const lines = [of(works.items[product], `${quantity}`, lira(price))];
    const move = { day, product, place, quantity, paid: quantity * price };
    return attempt(works, kind, issue(works, kind, move, lines), [move]);
  };

const stockDocument = (type, movesOf) => (works, step) => {
  const { day, product, place, quantity, price } = step;
  const line = [works.items[product], `${quantity}`, type === 'opening' ? lira(price) : undefined];
  const ends = {
    warehouseId: works.places[place],
    ...(type === 'transfer' && { toWarehouseId: works.places[1 - place] }),
  };
  const request = works.tryMoving(type, dateOf(day), [line], ends);
  return attempt(works, type, request, movesOf({ day, product, place, quantity }, price));
};

const leaving = (move) => ({ ...move, quantity: -move.quantity });
const undoing = (move, day) => ({
  day,
  product: move.product,
  place: move.place,
  quantity: -move.quantity,
  undoes: move,
});

function transferring(move) {
  const departure = leaving(move);
  return [departure, { ...undoing(departure, move.day), place: 1 - move.place }];
}

/** A step's `day` is any up to `today`. Numbered trade documents cannot go back in time, so they take `today`. */
export const ACTIONS = {
  buy: receive('purchase-invoice'),
  receive: receive('purchase-delivery'),
  open: stockDocument('opening', (move, price) => [{ ...move, paid: move.quantity * price }]),
  waste: stockDocument('waste', (move) => [leaving(move)]),
  transfer: stockDocument('transfer', transferring),

  async bill(works, step) {
    const receipt = paperOf(works, step, 'purchase-delivery');
    if (!receipt) return;
    const [addedTo] = receipt.moves;
    const { day, product, place, quantity, paid } = addedTo;
    receipt.taken = quantity;
    const lines = [from(receipt.answer, `${quantity}`, { unitPrice: lira(step.price) })];
    const difference = { day, product, place, quantity: 0, paid: quantity * step.price - paid, addedTo };
    const request = issue(works, 'purchase-invoice', { day: step.today, place }, lines);
    await attempt(works, 'bill', request, difference.paid === 0 ? [] : [difference]);
  },

  async payFreight(works, step) {
    const receipt = paperOf(works, step, 'purchase-delivery', 'purchase-invoice');
    if (!receipt) return;
    const [addedTo] = receipt.moves;
    const lines = [
      { account: FREIGHT_ACCOUNT, description: 'Nakliye', quantity: '1', unitPrice: lira(step.price) },
    ];
    const request = issue(works, 'purchase-invoice', { ...step, day: step.today }, lines, {
      freightFor: [receipt.answer.id],
    });
    await attempt(works, 'freight', request, [{ ...addedTo, quantity: 0, paid: step.price, addedTo }]);
  },

  takeBackUnbilled(works, { today: day, product, place, quantity, price }) {
    const move = { day, product, place, quantity, paid: quantity * price };
    const lines = [of(works.items[product], `${quantity}`, '90', { unitCost: lira(price) })];
    return attempt(works, 'unbilled-return', issue(works, 'sale-return', move, lines), [move]);
  },

  sell(works, { today: day, product, place, quantity }) {
    const move = { day, product, place, quantity: -quantity };
    return attempt(
      works,
      'sale',
      issue(works, 'sale-invoice', move, [of(works.items[product], `${quantity}`, '90')]),
      [move],
    );
  },

  async takeBack(works, step) {
    const sale = paperOf(works, step, 'sale');
    if (!sale) return;
    const move = {
      ...undoing(sale.moves[0], step.today),
      place: step.place,
      quantity: 1,
      before: sale.taken++,
    };
    await attempt(works, 'sale-return', issue(works, 'sale-return', move, [from(sale.answer, '1')]), [move]);
  },

  async sendBack(works, step) {
    const purchase = paperOf(works, step, 'purchase-invoice');
    if (!purchase) return;
    const [{ product, place }] = purchase.moves;
    const move = { day: step.today, product, place, quantity: -1 };
    purchase.taken++;
    await attempt(
      works,
      'purchase-return',
      issue(works, 'purchase-return', move, [from(purchase.answer, '1')]),
      [move],
    );
  },

  async reverse(works, step) {
    const paper = paperOf(works, step, 'opening', 'waste', 'transfer');
    if (!paper) return;
    paper.taken = Infinity;
    const last = paper.moves.at(-1);
    const day = Math.max(step.day, last.day);
    const { product, place, quantity } = last;
    const moves =
      paper.kind === 'transfer' ? transferring({ day, product, place, quantity }) : [undoing(last, day)];
    await attempt(works, 'reversal', works.reverse(paper.answer, dateOf(day)), moves);
  },

  async count(works, { today: day, product, place, quantity: counted }) {
    // Goods found where there were none keep the cost that was known on entry, so it has to be the final one.
    await works.finishReplays();
    const count = await works.answerTo('/counts', { warehouseId: works.places[place], asOf: dateOf(day) });
    await works.enter(count, works.items[product], `${counted}`);
    const quantity = counted - works.model.upTo(day).stock[product].places[place];
    const move = {
      day,
      product,
      place,
      quantity,
      ...(quantity > 0 && { fallback: works.model.knownCost(product, day, quantity) }),
    };
    await attempt(
      works,
      'count',
      works.answerTo(`/counts/${count.id}/post`, {}),
      quantity === 0 ? [] : [move],
    );
  },

  async make(works, { day, place, pick, price }) {
    const [product, quantity] = [pick % 2 ? CAKE : DOUGH, 1 + (pick % 3)];
    const madeOf = RECIPES[product].map((part) => ({ day, product: part, place, quantity: -quantity }));
    const output = { date: dateOf(day), labour: lira(price), overhead: '0.07' };
    const request = works.make(works.items[product], `${quantity}`, output, works.places[place]);
    await attempt(works, 'production', request, [
      ...madeOf,
      { day, product, place, quantity, madeOf, paid: price + 7 },
    ]);
  },

  async unmake(works, step) {
    const order = paperOf(works, step, 'production');
    if (!order) return;
    order.taken = Infinity;
    const day = Math.max(step.day, order.moves[0].day);
    const request = works.answerTo(`/work-orders/${order.answer.id}/cancel`, {
      reason: 'Yanlış',
      date: dateOf(day),
    });
    await attempt(
      works,
      'production-reversal',
      request,
      order.moves.map((move) => undoing(move, day)),
    );
  },
};

const step = fc.record({
  // Twice as many of the steps that keep goods flowing.
  action: fc.constantFrom(
    ...Object.keys(ACTIONS).filter((action) => action !== 'unmake'),
    'buy',
    'sell',
    'make',
  ),
  daysAgo: fc.integer({ min: 0, max: 9 }),
  product: fc.integer({ min: 0, max: 3 }),
  place: fc.integer({ min: 0, max: 1 }),
  quantity: fc.integer({ min: 1, max: 9 }),
  price: fc.integer({ min: 1, max: 99_999 }),
  pick: fc.nat(999),
});

/** Each kind of step where it is sure to go through, whatever the seed, and a sale that is sure to be refused. */
const EVERY_KIND = [
  ...Object.keys(ACTIONS).map((action, index) => ({ action, quantity: 2, price: 1103 + index })),
  { action: 'open', quantity: 7, price: 997 },
  { action: 'sell', quantity: 999 },
].map((each) => ({ day: 3, today: 4, product: FLOUR, place: 0, pick: 0, ...each }));

/** Some stock of everything everywhere, one step of each kind, and then random steps while the days go by. */
export function historyOf(length) {
  const start = { action: 'open', day: 1, quantity: 7 };
  const openings = [0, 1, 2, 3].flatMap((product) =>
    [0, 1].map((place) => ({ ...start, product, place, price: 1001 + 333 * place })),
  );
  return fc.noBias(fc.array(step, { minLength: length, maxLength: length })).map((steps) => [
    ...openings,
    ...EVERY_KIND,
    ...steps.map((each, index) => {
      const today = 5 + Math.floor((20 * index) / length);
      return { ...each, today, day: Math.max(1, today - each.daysAgo) };
    }),
  ]);
}

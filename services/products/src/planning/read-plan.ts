import { MAX_PLAN_LINES, openOrdersApi, type Plan, type PlanLine } from '@ta/contracts';
import { quantity, shareOfWork, type Quantity } from '@ta/domain';
import type { Context, Reader } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { readItems, type ItemOf } from '../catalogue/read-items';
import { productIdsIn, readRecipeBook, type RecipeBook } from '../recipes/recipe.model';
import { labelOf } from '../warehouses/levels';
import { remainingOf } from '../work-orders/progress';
import { OPEN, WorkOrders } from '../work-orders/work-order.model';
import { LastPurchases } from './last-purchase';
import { netNeeds, type Need } from './net-needs';

/** By product. `purchased` counts drafts too. */
export type OpenOrders = Map<string, { ordered: Quantity; purchased: Quantity }>;

export interface Needs {
  make: Need[];
  buy: Need[];
  book: RecipeBook;
  itemOf: ItemOf;
}

/** Also catches up with sales, so that goods which have left an order are found in stock. */
export async function askOpenOrders(ctx: Context): Promise<OpenOrders> {
  const { products } = await ctx.call(openOrdersApi.sumOpenOrders, {});
  await ctx.catchUp('sales');
  return new Map(
    products.map(({ productId, toDeliver, toReceive, drafted }) => [
      productId,
      { ordered: quantity.parse(toDeliver), purchased: quantity.parse(toReceive) + quantity.parse(drafted) },
    ]),
  );
}

export async function readNeeds(reader: Reader, orders: OpenOrders): Promise<Needs> {
  const book = await readRecipeBook(reader);
  const { making, using } = await readWorkInHand(reader);
  const named = [...new Set([...orders.keys(), ...using.keys(), ...productIdsIn(book)])];
  const items = await reader
    .db(Items)
    .find(
      { kind: 'goods', $or: [{ _id: { $in: named } }, { minimumStock: { $gt: 0n } }] },
      { sort: { sortName: 1 }, omit: ['words'] },
    );

  const needs = netNeeds(
    book,
    items.map(({ _id: productId, unit, minimumStock, archived, stock }) => ({
      productId,
      unit,
      ordered: orders.get(productId)?.ordered ?? 0n,
      minimum: archived ? 0n : (minimumStock ?? 0n),
      forProduction: using.get(productId) ?? 0n,
      inStock: stock.quantity,
      incoming: (orders.get(productId)?.purchased ?? 0n) + (making.get(productId) ?? 0n),
    })),
  );
  return {
    make: needs.filter(({ productId }) => book.has(productId)),
    buy: needs.filter(({ productId }) => !book.has(productId)),
    book,
    itemOf: await readItems(
      reader,
      needs.map((need) => need.productId),
    ),
  };
}

/** What the open work orders have yet to make and to use, by product. */
async function readWorkInHand(reader: Reader): Promise<Record<'making' | 'using', Map<string, Quantity>>> {
  const [making, using] = [new Map<string, Quantity>(), new Map<string, Quantity>()];
  for (const order of await reader.db(WorkOrders).find(OPEN, { omit: ['outputs'] })) {
    const remaining = remainingOf(order);
    making.set(order.productId, (making.get(order.productId) ?? 0n) + remaining);
    for (const { productId, quantity: planned } of order.materials)
      using.set(productId, (using.get(productId) ?? 0n) + shareOfWork(order, planned, remaining));
  }
  return { making, using };
}

export async function readPlan(ctx: Context): Promise<Plan> {
  const orders = await askOpenOrders(ctx);
  return ctx.snapshot(async (reader) => {
    const needs = await readNeeds(reader, orders);
    const [make, buy] = [needs.make.slice(0, MAX_PLAN_LINES), needs.buy.slice(0, MAX_PLAN_LINES)];
    const purchases = await reader.db(LastPurchases).mapByIds(buy.map((need) => need.productId));

    function present(need: Need): PlanLine {
      const last = purchases.get(need.productId);
      return {
        ...labelOf(needs.itemOf(need.productId)),
        ordered: quantity.format(need.ordered),
        minimum: quantity.format(need.minimum),
        forProduction: quantity.format(need.forProduction),
        inStock: quantity.format(need.inStock),
        incoming: quantity.format(need.incoming),
        quantity: quantity.format(need.quantity),
        supplier: last ? { id: last.partyId, name: last.partyName } : null,
      };
    }

    const omitted = needs.make.length + needs.buy.length - make.length - buy.length;
    return { make: make.map(present), buy: buy.map(present), omitted };
  });
}

import { isDeepStrictEqual } from 'node:util';
import { Refusal, type Input, type stockApi } from '@ta/contracts';
import { quantity, sumBy } from '@ta/domain';
import { conflict, invalidField, type Context, type Reader, type Transaction } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { usableWarehouse } from '../warehouses/warehouse.model';
import { checkAvailable, type Demand } from './availability';
import { attemptKey, Holds, SettledAttempts } from './hold.model';
import { INSUFFICIENT_STOCK } from './shortage';

type HoldRequest = Input<typeof stockApi.holdGoods>['body'];

export async function holdGoods(ctx: Context, attemptId: string, request: HoldRequest): Promise<void> {
  const tryToHold = (): Promise<void> =>
    ctx.write(
      (tx) => placeHold(tx, attemptId, request),
      (tx) => {
        tx.db(SettledAttempts).expect([attemptKey(tx, attemptId)]);
        tx.db(Items).expect(request.lines.map((line) => line.productId));
      },
    );
  try {
    await tryToHold();
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== INSUFFICIENT_STOCK) throw error;
    // The goods may have been bought, or another hold given up, a moment ago.
    await ctx.catchUp('sales');
    await tryToHold();
  }
}

async function placeHold(tx: Transaction, attemptId: string, request: HoldRequest): Promise<void> {
  const _id = attemptKey(tx, attemptId);
  const settled = await tx.db(SettledAttempts).findById(_id);
  if (settled?.outcome === 'issued') return;
  if (settled)
    throw conflict('stock/attempt-abandoned', 'İşlem zaman aşımına uğradı; belgeyi yeniden gönderin.');

  const { date } = request;
  const demands = await demandsOf(tx, request);
  const lines = [...Map.groupBy(demands, ({ item }) => item._id)].map(([itemId, ofItem]) => ({
    itemId,
    quantity: sumBy(ofItem, (demand) => demand.quantity),
  }));
  const earlier = (await tx.db(Holds).few()).find((hold) => hold._id === _id);
  if (earlier) {
    const isSamePlace = earlier.warehouseId === (request.warehouseId ?? earlier.warehouseId);
    if (isSamePlace && earlier.date === date && isDeepStrictEqual(earlier.lines, lines)) return;
    throw conflict(
      'stock/attempt-reused',
      'Bu işlem için daha önce farklı ürünler ayrılmış; belgeyi yeniden gönderin.',
    );
  }
  if (lines.length === 0) return;

  const warehouse = await usableWarehouse(tx, request.warehouseId);
  await checkAvailable(tx, { date, warehouse }, demands);
  await tx.db(Holds).insert({ _id, attemptId, date, warehouseId: warehouse._id, lines, heldAt: tx.now });
}

async function demandsOf(reader: Reader, { lines }: HoldRequest): Promise<Demand[]> {
  const items = await reader.db(Items).mapByIds(lines.map((line) => line.productId));
  return lines.flatMap((line, index) => {
    const item = items.get(line.productId);
    if (!item) throw invalidField(`lines.${index}.productId`, 'Ürün bulunamadı');
    if (item.kind !== 'goods') return [];
    return { item, quantity: quantity.parse(line.quantity), path: `lines.${index}.quantity` };
  });
}

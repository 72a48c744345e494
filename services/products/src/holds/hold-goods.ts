import { isDeepStrictEqual } from 'node:util';
import { Refusal, type FieldError, type Input, type stockApi } from '@ta/contracts';
import { quantity, sumBy, type BusinessDate, type Quantity } from '@ta/domain';
import { conflict, invalidField, type Context, type Reader, type Transaction } from '@ta/service-kit';
import { Items, type ItemRecord } from '../catalogue/item.model';
import { availableOn } from './availability';
import { attemptKey, Holds, SettledAttempts } from './hold.model';
import { describeShortage, INSUFFICIENT_STOCK, insufficientStock } from './shortage';

type HoldRequest = Input<typeof stockApi.holdGoods>['body'];

/** What a document asks of one product, over all the lines that name it. */
interface Demand {
  item: ItemRecord;
  quantity: Quantity;
  lineIndexes: number[];
}

export async function holdGoods(ctx: Context, attemptId: string, request: HoldRequest): Promise<void> {
  const tryToHold = (): Promise<void> => ctx.write((tx) => placeHold(tx, attemptId, request));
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
  const lines = demands.map((demand) => ({ itemId: demand.item._id, quantity: demand.quantity }));
  const earlier = await tx.db(Holds).findById(_id);
  if (earlier) {
    if (earlier.date === date && isDeepStrictEqual(earlier.lines, lines)) return;
    throw conflict(
      'stock/attempt-reused',
      'Bu işlem için daha önce farklı ürünler ayrılmış; belgeyi yeniden gönderin.',
    );
  }
  if (lines.length === 0) return;

  await checkAvailable(tx, date, demands);
  await tx.db(Holds).insert({ _id, attemptId, date, lines, heldAt: tx.now });
}

async function demandsOf(reader: Reader, { lines }: HoldRequest): Promise<Demand[]> {
  const items = await reader.db(Items).mapByIds(lines.map((line) => line.productId));
  const indexed = lines.map((line, index) => {
    const item = items.get(line.productId);
    if (!item) throw invalidField(`lines.${index}.productId`, 'Ürün bulunamadı');
    return { item, index, quantity: quantity.parse(line.quantity) };
  });
  return [...Map.groupBy(indexed, (line) => line.item)]
    .filter(([item]) => item.kind === 'goods')
    .map(([item, itemLines]) => ({
      item,
      quantity: sumBy(itemLines, (line) => line.quantity),
      lineIndexes: itemLines.map((line) => line.index),
    }));
}

async function checkAvailable(reader: Reader, date: BusinessDate, demands: readonly Demand[]): Promise<void> {
  const holds = await reader.db(Holds).find({ 'lines.itemId': { $in: demands.map(({ item }) => item._id) } });
  const errors: FieldError[] = [];
  for (const demand of demands) {
    const available = await availableOn(reader, demand.item, date, holds);
    if (demand.quantity <= available.quantity) continue;
    const message = describeShortage(demand.item, { date, quantity: demand.quantity }, available);
    errors.push(...demand.lineIndexes.map((index) => ({ path: `lines.${index}.quantity`, message })));
  }
  if (errors.length > 0) throw insufficientStock(errors);
}

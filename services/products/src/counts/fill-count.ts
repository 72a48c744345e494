import { MAX_COUNT_LINES, type CountLine, type countsApi, type Input } from '@ta/contracts';
import { quantity, sortKey, type Quantity } from '@ta/domain';
import { conflict, invalidField, type Context, type Reader } from '@ta/service-kit';
import { Items, type ItemRecord } from '../catalogue/item.model';
import { checkStocked } from '../stock/move-goods';
import { CountLines, Counts, getOpenCount, uncountedLine } from './count.model';
import { compareLines, presentOrder } from './differences';
import { presentLine } from './read-counts';

export function setLine(
  ctx: Context,
  { params, body }: Input<typeof countsApi.setCountLine>,
): Promise<CountLine> {
  return enter(
    ctx,
    params.id,
    async (reader) => checkStocked(await reader.db(Items).get(params.productId, 'Ürün'), 'counted'),
    () => (body.counted === null ? null : quantity.parse(body.counted)),
  );
}

export function scan(
  ctx: Context,
  { params, body }: Input<typeof countsApi.scanIntoCount>,
): Promise<CountLine> {
  const { barcode } = body;
  async function findScanned(reader: Reader): Promise<ItemRecord> {
    const items = reader.db(Items);
    const item =
      (await items.findOne({ barcodes: barcode })) ?? (await items.findOne({ sortCode: sortKey(barcode) }));
    if (!item) throw invalidField('barcode', `${barcode} barkodlu ya da kodlu bir ürün bulunamadı`);
    return checkStocked(item, 'barcode');
  }
  return enter(ctx, params.id, findScanned, (soFar) => {
    const total = soFar + quantity.parse(body.quantity ?? '1');
    if (total <= quantity.max) return total;
    throw invalidField('quantity', `Sayılan miktar en fazla ${quantity.wholeDigits} basamak olabilir`);
  });
}

/** Every entry moves the line's moment of counting to now. */
async function enter(
  ctx: Context,
  countId: string,
  findItem: (reader: Reader) => Promise<ItemRecord>,
  countedFrom: (soFar: Quantity) => Quantity | null,
): Promise<CountLine> {
  const today = ctx.today();
  await ctx.freshen('sales');
  return ctx.command(async (tx) => {
    const count = await getOpenCount(tx, countId);
    const item = await findItem(tx);
    const blank = uncountedLine(countId, item._id);
    const before = await tx.db(CountLines).findById(blank._id);
    if (!before && count.lineCount >= MAX_COUNT_LINES) {
      const detail = `Bir sayımda en fazla ${MAX_COUNT_LINES} ürün olabilir; kalanlar için yeni bir sayım açın`;
      throw conflict('count/too-many-lines', detail);
    }

    const counted = countedFrom(before?.entry?.counted ?? 0n);
    const entry = counted === null ? null : { counted, at: tx.now, order: presentOrder(count, item, today) };
    const line = { ...blank, entry };
    await tx.db(CountLines).save(line);
    const progress = { lineCount: before ? 0 : 1, countedCount: (entry ? 1 : 0) - (before?.entry ? 1 : 0) };
    await tx.db(Counts).update({ _id: countId }, { $inc: progress });
    const [compared] = await compareLines(tx, count, [line], today);
    if (!compared) throw new Error(`${item._id} left the catalogue while it was being counted`);
    return presentLine(compared);
  });
}

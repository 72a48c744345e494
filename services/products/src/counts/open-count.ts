import { MAX_COUNT_LINES, type CountSheet, type NewCountInput } from '@ta/contracts';
import { formatDate, searchWords, type BusinessDate } from '@ta/domain';
import { conflict, invalidField, newId, type Context, type Reader } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { checkMonthIsOpen } from '../stock/month-lock';
import { nextNumber } from '../stock/numbering';
import { usableWarehouse, type WarehouseRecord } from '../warehouses/warehouse.model';
import { CountLines, Counts, getOpenCount, uncountedLine, type CountRecord } from './count.model';
import { presentSheet } from './read-counts';

export async function openCount(ctx: Context, input: NewCountInput): Promise<CountSheet> {
  const { asOf = null, note = null, prefill = true } = input;
  const today = ctx.today();
  if (asOf && asOf > today) throw invalidField('asOf', 'Sayım tarihi ileri bir tarih olamaz');
  await ctx.freshen('sales');

  return ctx.command(async (tx) => {
    const warehouse = await usableWarehouse(tx, input.warehouseId);
    const date = asOf ?? today;
    await checkMonthIsOpen(tx, date, 'asOf');
    await checkNoRival(tx, warehouse, date);
    const itemIds = prefill ? await itemsIn(tx, warehouse) : [];

    const number = await nextNumber(tx, 'SAY', date);
    const count: CountRecord = {
      _id: newId(),
      number,
      status: 'open',
      warehouseId: warehouse._id,
      asOf,
      date,
      note,
      lineCount: itemIds.length,
      countedCount: 0,
      createdBy: tx.actor?.name ?? null,
      createdAt: tx.now,
      words: searchWords(number, note),
    };
    await tx.db(Counts).insert(count);
    await tx.db(CountLines).insert(...itemIds.map((itemId) => uncountedLine(count._id, itemId)));
    tx.audit({
      action: 'count.opened',
      recordId: count._id,
      summary: `${warehouse.name} için ${count.number} sayımı açıldı`,
    });
    return presentSheet(tx, count, today);
  });
}

/** Two counts that cannot see each other's corrections would post the same difference twice. */
async function checkNoRival(
  reader: Reader,
  { _id, name }: WarehouseRecord,
  date: BusinessDate,
): Promise<void> {
  const open = await reader.db(Counts).findOne({ warehouseId: _id, status: 'open' });
  if (open) {
    const detail = `${name} için ${open.number} sayımı sürüyor; önce onu tamamlayın ya da iptal edin`;
    throw conflict('count/already-open', detail, 'warehouseId');
  }
  const later = await reader
    .db(Counts)
    .findOne({ warehouseId: _id, status: 'posted', date: { $gt: date } }, { sort: { date: -1 } });
  if (later) {
    const detail = `${name} ${formatDate(later.date)} tarihinde sayıldı; daha eski tarihli sayım girilemez`;
    throw conflict('count/superseded', detail, 'asOf');
  }
}

async function itemsIn(reader: Reader, { _id, name }: WarehouseRecord): Promise<string[]> {
  const items = await reader.db(Items).find({ 'levels.warehouseId': _id }, { limit: MAX_COUNT_LINES + 1 });
  if (items.length <= MAX_COUNT_LINES) return items.map((item) => item._id);
  throw conflict(
    'count/too-many-lines',
    `${name} bir sayıma sığmıyor (en fazla ${MAX_COUNT_LINES} ürün); boş bir listeyle başlayıp bölüm bölüm sayın`,
    'prefill',
  );
}

export function cancelCount(ctx: Context, id: string): Promise<CountSheet> {
  return ctx.command(async (tx) => {
    const count: CountRecord = { ...(await getOpenCount(tx, id)), status: 'cancelled' };
    await tx.db(Counts).save(count);
    tx.audit({ action: 'count.cancelled', recordId: id, summary: `${count.number} sayımı iptal edildi` });
    return presentSheet(tx, count, ctx.today());
  });
}

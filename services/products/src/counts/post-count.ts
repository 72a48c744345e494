import type { CountSheet } from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import { conflict, type Context, type Reader, type Transaction } from '@ta/service-kit';
import { checkWorth, worthAtAverage } from '../stock/known-cost';
import { moveGoods } from '../stock/move-goods';
import type { MoveLine } from '../stock/move.model';
import { CountLines, Counts, getOpenCount, type CountRecord } from './count.model';
import { compareLines, presentOrder, type ComparedLine } from './differences';
import { presentSheet } from './read-counts';

export async function postCount(ctx: Context, id: string, { zeroUncounted = false }): Promise<CountSheet> {
  const today = ctx.today();
  await ctx.freshen('sales');
  return ctx.command(async (tx) => {
    const open = await getOpenCount(tx, id);
    const sheet = await compareLines(tx, open, await tx.db(CountLines).find({ countId: id }), today);
    const lines = zeroUncounted ? sheet.map((line) => countedOrZero(tx, open, line, today)) : sheet;
    const countedCount = lines.filter((line) => line.entry).length;
    if (countedCount === 0) throw conflict('count/empty', 'Henüz hiçbir ürün sayılmadı');

    const count: CountRecord = { ...open, status: 'posted', date: open.asOf ?? today, countedCount };
    const { number, date } = count;
    const moves = await correctionsOf(tx, count, lines);
    await moveGoods(tx, { source: { type: 'count', id, number }, date, lines: moves }, (move) => move.itemId);
    await tx
      .db(CountLines)
      .updateEach(
        lines.map(({ _id, book, entry }) => ({ filter: { _id }, update: { $set: { book, entry } } })),
      );
    await tx.db(Counts).save(count);
    tx.audit({
      action: 'count.posted',
      recordId: id,
      summary: `${number} sayımı stoğa işlendi: ${countedCount} ürün sayıldı, ${moves.length} üründe fark çıktı`,
    });
    return presentSheet(tx, count, today);
  });
}

function countedOrZero(
  tx: Transaction,
  count: CountRecord,
  line: ComparedLine,
  today: BusinessDate,
): ComparedLine {
  if (line.entry) return line;
  const entry = { counted: 0n, at: tx.now, order: presentOrder(count, line.item, today) };
  return { ...line, entry, difference: -line.book };
}

/** A move takes its line's id, which is how the sheet finds what the difference was posted at. */
async function correctionsOf(
  reader: Reader,
  { warehouseId, date }: CountRecord,
  lines: ComparedLine[],
): Promise<MoveLine[]> {
  const moves: MoveLine[] = [];
  for (const { _id, item, difference } of lines) {
    const move = { _id, itemId: item._id, warehouseId, quantity: difference };
    if (difference < 0n) moves.push({ ...move, reason: 'shortage' });
    if (difference <= 0n) continue;
    const worth = await worthAtAverage(reader, item, date, difference);
    checkWorth(worth, item, item._id);
    moves.push({ ...move, reason: 'surplus', worth });
  }
  return moves;
}

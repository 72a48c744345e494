import { STOCK_DOCUMENT_NAMES, type ReversalInput, type StockDocument } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { conflict, invalidField, type Context, type Transaction } from '@ta/service-kit';
import { readLock } from '../stock/month-lock';
import { moveGoods, undoing } from '../stock/move-goods';
import { linesOf, presentStockDocument } from './read-stock-documents';
import { StockDocuments, type StockDocumentRecord } from './stock-document.model';
import { transferLines } from './transfer-lines';

export async function reverseStockDocument(
  ctx: Context,
  id: string,
  input: ReversalInput,
): Promise<StockDocument> {
  const today = ctx.today();
  await ctx.freshen('sales');
  return ctx.command(async (tx) => {
    const document = await tx.db(StockDocuments).get(id, 'Stok fişi');
    if (document.reversal)
      throw conflict('stock-document/reversed', `${document.number} zaten iptal edilmiş`);
    const isLocked = await readLock(tx);
    const date = input.date ?? (isLocked(document.date) ? today : document.date);
    if (date < document.date)
      throw invalidField('date', `İptal tarihi ${formatDate(document.date)} tarihinden önce olamaz`);
    if (date > today) throw invalidField('date', 'İptal tarihi ileri bir tarih olamaz');

    return presentStockDocument(tx, await undoStockDocument(tx, document, { date, reason: input.reason }));
  });
}

export async function undoStockDocument(
  tx: Transaction,
  document: StockDocumentRecord,
  { date, reason }: Required<ReversalInput>,
): Promise<StockDocumentRecord> {
  const { _id: id, type, number, warehouseId, toWarehouseId } = document;
  const lines = (await linesOf(tx, id))
    .map(undoing)
    .flatMap((line) => (toWarehouseId ? transferLines(line, toWarehouseId, warehouseId) : line));
  await moveGoods(tx, { source: { type, id, number, cancellation: true }, date, lines }, () => 'date');

  const reversed = { ...document, reversal: { date, reason } };
  await tx.db(StockDocuments).save(reversed);
  tx.audit({
    action: 'stock-document.reversed',
    recordId: id,
    summary: `${STOCK_DOCUMENT_NAMES[type]} fişi ${number} iptal edildi: ${reason}`,
  });
  return reversed;
}

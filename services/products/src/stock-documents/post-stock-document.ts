import {
  STOCK_DOCUMENT_NAMES,
  type StockDocument,
  type StockDocumentInput,
  type StockDocumentType,
} from '@ta/contracts';
import { extend, quantity, searchWords, unitPrice, type BusinessDate, type Worth } from '@ta/domain';
import { invalidField, newId, type Context, type Reader, type Transaction } from '@ta/service-kit';
import { Items, type ItemRecord } from '../catalogue/item.model';
import { checkWorth, knownUnitCost, worthAtAverage } from '../stock/known-cost';
import { checkStocked, moveGoods } from '../stock/move-goods';
import { moveIdOf, type MoveLine } from '../stock/move.model';
import { nextNumber } from '../stock/numbering';
import { usableWarehouse } from '../warehouses/warehouse.model';
import { presentStockDocument } from './read-stock-documents';
import { StockDocuments, type StockDocumentRecord } from './stock-document.model';
import { transferLines } from './transfer-lines';

const RULES: Record<StockDocumentType, { prefix: string; comesIn: boolean; needsReason: boolean }> = {
  transfer: { prefix: 'TRF', comesIn: false, needsReason: false },
  opening: { prefix: 'ACL', comesIn: true, needsReason: false },
  waste: { prefix: 'FIR', comesIn: false, needsReason: true },
  'manual-in': { prefix: 'GIR', comesIn: true, needsReason: true },
  'manual-out': { prefix: 'CIK', comesIn: false, needsReason: true },
};

type Head = Pick<StockDocumentRecord, '_id' | 'type' | 'date' | 'warehouseId' | 'toWarehouseId'>;
type LineInput = StockDocumentInput['lines'][number];

export async function postStockDocument(ctx: Context, input: StockDocumentInput): Promise<StockDocument> {
  const { type, date = ctx.today(), reason = null } = input;
  if (date > ctx.today()) throw invalidField('date', 'Stok fişi ileri bir tarihe girilemez');
  if (RULES[type].needsReason && !reason) throw invalidField('reason', 'Hareketin nedenini yazın');
  await ctx.freshen('sales');

  return ctx.command(async (tx) => {
    const head = { _id: newId(), type, date, ...(await warehousesOf(tx, input)) };
    const byLine = await movesByLine(tx, head, input.lines);
    return presentStockDocument(tx, await enterStockDocument(tx, head, byLine, reason));
  });
}

/** Numbers a document and makes the moves of each of its lines. */
export async function enterStockDocument(
  tx: Transaction,
  head: Head,
  byLine: MoveLine[][],
  reason: string | null,
): Promise<StockDocumentRecord> {
  const { type, date } = head;
  const number = await nextNumber(tx, RULES[type].prefix, date);
  await moveGoods(
    tx,
    { source: { type, id: head._id, number }, date, lines: byLine.flat() },
    (move) => `lines.${byLine.findIndex((moves) => moves.includes(move))}.quantity`,
  );

  const document = {
    ...head,
    number,
    reason,
    lineCount: byLine.length,
    reversal: null,
    words: searchWords(number, reason),
    createdBy: tx.actor?.name ?? null,
    createdAt: tx.now,
  };
  await tx.db(StockDocuments).insert(document);
  tx.audit({
    action: 'stock-document.posted',
    recordId: head._id,
    summary: `${STOCK_DOCUMENT_NAMES[type]} fişi ${number} kaydedildi`,
  });
  return document;
}

async function warehousesOf(
  reader: Reader,
  { type, warehouseId, toWarehouseId = null }: StockDocumentInput,
): Promise<Pick<Head, 'warehouseId' | 'toWarehouseId'>> {
  const { _id } = await usableWarehouse(reader, warehouseId);
  if (type !== 'transfer' && toWarehouseId)
    throw invalidField('toWarehouseId', 'Hedef depo yalnızca transferde seçilir');
  if (type === 'transfer') {
    if (!toWarehouseId) throw invalidField('toWarehouseId', 'Hedef depoyu seçiniz');
    if (toWarehouseId === _id)
      throw invalidField('toWarehouseId', 'Hedef depo, çıkış deposundan farklı olmalıdır');
    await usableWarehouse(reader, toWarehouseId, 'toWarehouseId');
  }
  return { warehouseId: _id, toWarehouseId };
}

async function movesByLine(reader: Reader, head: Head, lines: LineInput[]): Promise<MoveLine[][]> {
  const { type, warehouseId, toWarehouseId } = head;
  const items = await reader.db(Items).mapByIds(lines.map((line) => line.productId));
  const byLine: MoveLine[][] = [];
  for (const [index, line] of lines.entries()) {
    const item = checkStocked(items.get(line.productId), `lines.${index}.productId`);
    const move = {
      _id: moveIdOf({ documentId: head._id, line: index }),
      itemId: item._id,
      quantity: quantity.parse(line.quantity),
    };
    if (RULES[type].comesIn) {
      const worth = await worthOf(reader, head, item, line, `lines.${index}.unitCost`);
      checkWorth(worth, item, `lines.${index}.quantity`);
      byLine.push([{ ...move, warehouseId, reason: type, worth }]);
    } else if (line.unitCost != null) {
      throw invalidField(
        `lines.${index}.unitCost`,
        'Çıkan mal ortalama maliyetle değerlenir; birim maliyet girilmez',
      );
    } else if (toWarehouseId) byLine.push(transferLines(move, warehouseId, toWarehouseId));
    else byLine.push([{ ...move, warehouseId, quantity: -move.quantity, reason: type }]);
  }
  return byLine;
}

async function worthOf(
  reader: Reader,
  { type, date }: { type: StockDocumentType; date: BusinessDate },
  item: ItemRecord,
  line: LineInput,
  path: string,
): Promise<Worth> {
  const count = quantity.parse(line.quantity);
  if (line.unitCost != null)
    return { amount: extend(count, unitPrice.parse(line.unitCost)), atAverage: false };
  if (type === 'opening') throw invalidField(path, `${item.name} için birim maliyet giriniz`);
  if ((await knownUnitCost(reader, item, date)) === null)
    throw invalidField(
      path,
      `${item.name} bu tarihe kadar stoğa girmediği için maliyeti bilinmiyor; birim maliyet giriniz`,
    );
  return worthAtAverage(reader, item, date, count);
}

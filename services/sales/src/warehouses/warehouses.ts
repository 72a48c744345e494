import {
  isPosted,
  WarehouseSaved,
  type DocumentContent,
  type DocumentLine,
  type TradeDocument,
  type Warehouse,
} from '@ta/contracts';
import { conflict, defineCopy, invalidField, type Context, type Reader } from '@ta/service-kit';
import type { Lineage } from '../chain/lineage';
import { nameOf, type DocumentFacts } from '../documents/document.model';
import { deliveryOf } from '../issuing/effects';

export const WarehouseCopies = defineCopy('warehouseCopies', WarehouseSaved, [[{ _id: 1 }]]);

/** All of the company's warehouses, of which there are few. */
export async function findWarehouses(
  ctx: Context,
  wantedId: string | null | undefined,
): Promise<Warehouse[]> {
  const readAll = async (): Promise<Warehouse[]> =>
    (await ctx.db(WarehouseCopies.model).few()).map(({ data }) => data);
  const known = await readAll();
  if (!wantedId || known.some(({ id, isArchived }) => id === wantedId && !isArchived)) return known;
  // It may have been added, or taken out of the archive, a moment ago.
  await ctx.catchUp('products');
  return readAll();
}

/** The chosen one; else for a return the one that the goods moved in, while it is in use; else the default. */
export function chooseWarehouse(
  content: DocumentContent,
  lines: readonly DocumentLine[],
  warehouses: readonly Warehouse[],
  lineage: Lineage,
): TradeDocument['warehouse'] {
  const moving =
    isPosted(content) && lines.find((line) => line.kind === 'goods' && !deliveryOf(line, lineage));
  if (!moving) return null;

  const chosen = warehouses.find(({ id }) => id === content.warehouseId);
  if (content.warehouseId && !chosen) throw invalidField('warehouseId', 'Seçilen depo bulunamadı');
  if (chosen?.isArchived)
    throw invalidField('warehouseId', `${chosen.name} arşivlenmiş; başka bir depo seçin`);

  const moved = moving.source && (deliveryOf(lineage.getLine(moving.source), lineage) ?? moving.source);
  const earlierId = moved && lineage.get(moved.documentId).warehouse?.id;
  const warehouse =
    chosen ??
    warehouses.find(({ id, isArchived }) => id === earlierId && !isArchived) ??
    warehouses.find(({ isDefault }) => isDefault);
  return warehouse ? { id: warehouse.id, name: warehouse.name } : null;
}

/** A cancellation moves goods in the document's own warehouse, and an archived one must stay empty. */
export async function checkWarehouseInUse(reader: Reader, document: DocumentFacts): Promise<void> {
  if (!document.warehouse) return;
  const [warehouse] = (await WarehouseCopies.read(reader, [document.warehouse.id])).values();
  if (!warehouse?.isArchived) return;
  throw conflict(
    'document/cannot-cancel',
    `${nameOf(document)} iptal edilemez: önce ${warehouse.name} arşivden çıkarılmalıdır.`,
  );
}

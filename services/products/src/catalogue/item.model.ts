import {
  itemUpkeepApi,
  urlOf,
  type Item,
  type ItemKind,
  type OtherUnit,
  type StockClass,
} from '@ta/contracts';
import { money, perUnit, quantity, unitPrice, type UnitCode } from '@ta/domain';
import { defineModel, field, type RecordOf } from '@ta/service-kit';

export const positionField = field.object({ quantity: field.scaled(quantity), value: field.scaled() });

export const Items = defineModel(
  'items',
  {
    code: field.text(),
    name: field.text(),
    kind: field.text<ItemKind>(),
    stockClass: field.text<StockClass>(),
    unit: field.text<UnitCode>(),
    otherUnits: field.nullable(field.json<OtherUnit[]>()),
    vatRate: field.text(),
    barcode: field.nullable(field.text()),
    otherBarcodes: field.list(field.text()),
    category: field.nullable(field.text()),
    minimumStock: field.nullable(field.scaled(quantity)),
    archived: field.flag(),
    imageIds: field.list(field.text()),
    salePrice: field.nullable(field.scaled(unitPrice)),
    purchasePrice: field.nullable(field.scaled(unitPrice)),
    /** The main barcode and the others, so that one index keeps them all unique. */
    barcodes: field.list(field.text()),
    sortCode: field.text(),
    sortName: field.text(),
    words: field.list(field.text()),
    version: field.integer(),
    createdAt: field.moment(),
    // The rest follows from the moves, and only `recordMoves` changes it.
    stock: positionField,
    levels: field.list(field.object({ warehouseId: field.text(), quantity: field.scaled(quantity) })),
    moveCount: field.integer(),
    lastMoveDate: field.nullable(field.text()),
  },
  [
    [{ sortName: 1, _id: 1 }],
    [{ sortCode: 1, _id: 1 }],
    [{ sortCode: 1 }, { unique: true }],
    [{ barcodes: 1 }, { unique: true, partialFilterExpression: { barcodes: { $gt: '' } } }],
    [{ category: 1, sortName: 1, _id: 1 }],
    // Partial, like the one on levels: a new card has neither, and an import's time goes by its index keys.
    [{ minimumStock: 1 }, { partialFilterExpression: { minimumStock: { $gt: 0 } } }],
    [{ 'stock.quantity': 1, _id: 1 }],
    [{ 'stock.value': 1, _id: 1 }],
    [
      { 'levels.warehouseId': 1, sortName: 1, _id: 1 },
      { partialFilterExpression: { 'levels.warehouseId': { $gt: '' } } },
    ],
    [{ words: 1 }],
  ],
);

export type ItemRecord = RecordOf<typeof Items>;

const presentPrice = (price: bigint | null): string | null =>
  price === null ? null : unitPrice.format(price);

export function presentItem(item: ItemRecord): Item {
  const { _id, code, name, kind, unit, vatRate, barcode, version, stock, lastMoveDate } = item;
  return {
    id: _id,
    code,
    name,
    kind,
    stockClass: item.stockClass,
    unit,
    otherUnits: item.otherUnits ?? [],
    vatRate,
    barcode,
    otherBarcodes: item.otherBarcodes,
    category: item.category,
    minimumStock: item.minimumStock === null ? null : quantity.format(item.minimumStock),
    archived: item.archived,
    images: item.imageIds.map((id) => ({ id, url: urlOf(itemUpkeepApi.getItemImage, { params: { id } }) })),
    salePrice: presentPrice(item.salePrice),
    purchasePrice: presentPrice(item.purchasePrice),
    stock: {
      quantity: quantity.format(stock.quantity),
      value: money.format(stock.value),
      averageCost: unitPrice.format(perUnit(stock.value, stock.quantity)),
    },
    levels: item.levels.map((level) => ({
      warehouseId: level.warehouseId,
      quantity: quantity.format(level.quantity),
    })),
    lastMoveDate,
    version,
    createdAt: item.createdAt.toISOString(),
  };
}

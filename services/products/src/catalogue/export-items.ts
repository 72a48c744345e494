import {
  ITEM_KIND_NAMES,
  itemsImport,
  joinList,
  STOCK_CLASS_NAMES,
  type Item,
  type ReportTable,
} from '@ta/contracts';
import { UNIT_NAMES } from '@ta/domain';
import { importableTable } from '@ta/service-kit';

export const itemsTable = (items: Item[]): ReportTable =>
  importableTable(itemsImport, items, {
    code: ({ code }) => code,
    name: ({ name }) => name,
    kind: ({ kind }) => ITEM_KIND_NAMES[kind],
    unit: ({ unit }) => UNIT_NAMES[unit],
    vatRate: ({ vatRate }) => vatRate,
    salePrice: ({ salePrice }) => salePrice,
    purchasePrice: ({ purchasePrice }) => purchasePrice,
    barcode: ({ barcode }) => barcode,
    otherBarcodes: ({ otherBarcodes }) => joinList(otherBarcodes),
    category: ({ category }) => category,
    minimumStock: ({ minimumStock }) => minimumStock,
    stockClass: ({ stockClass }) => STOCK_CLASS_NAMES[stockClass],
  });

import * as z from 'zod';
import { allOf } from '../../kit/access';
import { ById, text } from '../../kit/fields';
import { digitsCell, LIRA_ONLY_FIELD } from '../../kit/import-cells';
import { defineImport, exportRouteOf } from '../../kit/imports';
import { defineApi } from '../../kit/routes';
import { ITEM_HEADERS, PRICE_CELL } from '../../products/item-import';
import { MAX_LIST_PRICES, priceListsApi } from './price-lists';

export const pricesImport = defineImport('sales', {
  name: 'prices',
  path: '/price-imports',
  title: 'Fiyatlar',
  noun: 'fiyat',
  access: allOf('sales:view', 'sales:edit'),
  options: z.object({ priceListId: text(100, 'Fiyat listesi (priceListId) gereklidir') }),
  maxRows: MAX_LIST_PRICES,
  fields: {
    code: {
      label: 'Stok kodu',
      headers: ITEM_HEADERS.code,
      hint: 'Ürün; kodundan, kodu boşsa barkodundan, o da boşsa adından bulunur.',
    },
    barcode: { label: 'Barkod', headers: ITEM_HEADERS.barcode, schema: digitsCell(text(50)) },
    name: { label: 'Ürün adı', headers: ITEM_HEADERS.name },
    price: {
      ...PRICE_CELL,
      label: 'Liste fiyatı',
      headers: ['Yeni fiyat', 'Bayi fiyatı', 'Satış fiyatı', ...ITEM_HEADERS.salePrice],
      required: true,
      hint: 'KDV hariç, TL, ürünün kendi birimi için.',
    },
    currency: LIRA_ONLY_FIELD,
  },
});

export const priceExportApi = defineApi('sales', {
  exportPrices: { ...exportRouteOf(priceListsApi.listPrices), params: ById },
});

import { CountInput, MoneyInput, text } from '../kit/fields';
import { LIRA_ONLY_FIELD } from '../kit/import-cells';
import { defineImport } from '../kit/imports';
import { ITEM_HEADERS, itemsImport, PRICE_CELL } from './item-import';
import { MAY_MOVE_STOCK } from './warehouses';

export const openingStockImport = defineImport('products', {
  name: 'openingStock',
  path: '/imports/opening-stock',
  title: 'Açılış stoğu',
  noun: 'stok satırı',
  access: MAY_MOVE_STOCK,
  fields: {
    code: {
      label: 'Stok kodu',
      headers: [...ITEM_HEADERS.code, 'Barkod'],
      required: true,
      schema: text(50),
      hint: 'Ürün kartındaki kod ya da barkod. Önce ürünleri aktarın.',
    },
    name: {
      label: 'Ürün adı',
      headers: ITEM_HEADERS.name,
      hint: 'Yalnızca sizin için; ürün koduyla bulunur.',
    },
    warehouse: {
      label: 'Depo',
      headers: ['Depo adı', 'Ambar', 'Ambar adı', 'Warehouse', 'Location'],
      schema: text(200),
      hint: 'Boşsa varsayılan depodur.',
    },
    quantity: {
      label: 'Miktar',
      headers: [
        'Stok miktarı',
        'Kalan miktar',
        'Eldeki miktar',
        'Mevcut miktar',
        'Fiili stok',
        'Miktarı',
        'Mevcut',
        'Stok',
        'Kalan',
        'Adet',
        'Quantity',
        'Qty',
        'On hand',
      ],
      kind: 'number',
      decimals: 4,
      required: true,
      schema: CountInput,
      hint: 'Devir tarihinin sonunda eldeki miktar. 0, daha önce aktarılanı geri alır.',
    },
    unit: { ...itemsImport.fields.unit, hint: 'Yazılırsa ürün kartındaki birim olmalıdır.' },
    unitCost: {
      ...PRICE_CELL,
      label: 'Birim maliyet',
      headers: [
        'Birim maliyeti',
        'Ortalama maliyet',
        'Maliyet',
        'Maliyet fiyatı',
        'Alış fiyatı',
        'Birim fiyat',
        'Unit cost',
        'Cost',
      ],
      hint: 'KDV hariç, TL.',
    },
    value: {
      label: 'Toplam maliyet',
      headers: [
        'Maliyet tutarı',
        'Stok değeri',
        'Envanter tutarı',
        'Stok tutarı',
        'Toplam tutar',
        'Tutar',
        'Değer',
        'Total cost',
        'Value',
      ],
      kind: 'number',
      decimals: 2,
      schema: MoneyInput,
      hint: 'Yazılırsa stok kuruşu kuruşuna bu tutarla girer; birim maliyet boş kalabilir.',
    },
    currency: LIRA_ONLY_FIELD,
  },
});

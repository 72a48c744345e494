import { CURRENT_VAT_RATES, UNIT_NAMES } from '@ta/domain';
import * as z from 'zod';
import { allOf } from '../kit/access';
import { CountInput, text, UnitPriceInput } from '../kit/fields';
import { choiceCell, digitsCell, LIRA_ONLY_FIELD, listCell } from '../kit/import-cells';
import { defineImport, exportRouteOf } from '../kit/imports';
import { defineApi } from '../kit/routes';
import { ITEM_KIND_NAMES, ItemInput, itemsApi } from './items';
import { STOCK_CLASS_NAMES } from './stock-class';

/** For any import whose rows name a product. */
export const ITEM_HEADERS = {
  code: [
    'Ürün kodu',
    'Malzeme kodu',
    'Ürün / stok kodu',
    'Stok no',
    'Ürün no',
    'Kodu',
    'Kod',
    'SKU',
    'Stock code',
    'Product code',
    'Item code',
    'Code',
  ],
  name: [
    'Stok adı',
    'Malzeme adı',
    'Ürün / hizmet adı',
    'Ürün ismi',
    'Stok ismi',
    'Ürün',
    'Ürün / hizmet',
    'Adı',
    'Ad',
    'İsim',
    'Product name',
    'Item name',
    'Name',
    'Product',
    'Malzeme açıklaması',
    'Ürün açıklaması',
    'Açıklama',
    'Description',
  ],
  barcode: ['Barkod no', 'Barkodu', 'Barkod numarası', 'Ürün barkodu', 'Barcode', 'EAN', 'GTIN'],
  salePrice: [
    'Satış fiyatı (KDV hariç)',
    'KDV hariç satış fiyatı',
    'Vergiler hariç satış fiyatı',
    'Satış fiyatı 1',
    'Birim satış fiyatı',
    'Satış',
    'KDV hariç fiyat',
    'Fiyat (KDV hariç)',
    'Birim fiyat',
    'Birim fiyatı',
    'Liste fiyatı',
    'Fiyat',
    'Fiyatı',
    'Sale price',
    'Sales price',
    'Selling price',
    'Unit price',
    'Price',
  ],
} as const;

const UnitCell = choiceCell(UNIT_NAMES, {
  C62: ['ad', 'adt', 'tane', 'NIU', 'pcs', 'pc', 'piece', 'each'],
  KGM: ['kilo', 'kilogram'],
  GRM: ['gr', 'gram'],
  LTR: ['l', 'lt', 'liter'],
  MTR: ['mt', 'metre', 'meter'],
  MTK: ['m2', 'metrekare'],
  MTQ: ['m3', 'metreküp'],
  PA: ['pk', 'pkt', 'pack'],
  BX: ['kt', 'box'],
  CT: ['kl', 'karton', 'carton'],
  SET: ['takım', 'tk'],
  PR: ['pair'],
  DZN: ['dz', 'dozen'],
  HUR: ['sa', 'hour'],
  MON: ['month'],
  ANN: ['year'],
});

/** A spreadsheet keeps %20 as 0.2, and no rate is below one percent. */
const VatRateCell = z
  .string()
  .transform((cell) => String(Number(cell) < 1 ? Number(`${cell}e2`) : Number(cell)))
  .pipe(z.enum(CURRENT_VAT_RATES, `KDV oranı şunlardan biri olmalıdır: ${CURRENT_VAT_RATES.join(', ')}`));

export const PRICE_CELL = { kind: 'number', decimals: 6, schema: UnitPriceInput } as const;

export const itemsImport = defineImport('products', {
  name: 'items',
  path: '/imports',
  title: 'Ürünler',
  noun: 'ürün',
  access: allOf('products:view', 'products:create'),
  accessToUpdate: allOf('products:edit'),
  fields: {
    code: {
      label: 'Stok kodu',
      headers: ITEM_HEADERS.code,
      required: true,
      schema: ItemInput.shape.code,
      hint: 'Bu kodla bir kart varsa güncellenir, yoksa açılır.',
    },
    name: {
      label: 'Ürün adı',
      headers: ITEM_HEADERS.name,
      schema: ItemInput.shape.name,
      hint: 'Yeni kartlarda zorunludur.',
    },
    kind: {
      label: 'Tür',
      headers: ['Türü', 'Kart türü', 'Ürün türü', 'Kind'],
      schema: choiceCell(ITEM_KIND_NAMES, { goods: ['ürün', 'mal', 'stok', 'ticari mal', 'product'] }),
      hint: 'Stoklu ürün ya da Hizmet. Boşsa stoklu üründür.',
    },
    unit: {
      label: 'Birim',
      headers: ['Birimi', 'Ölçü birimi', 'Ana birim', 'Stok birimi', 'Alış / satış birimi', 'Unit', 'UOM'],
      schema: UnitCell,
      hint: `${Object.values(UNIT_NAMES).join(', ')}. Boşsa adettir.`,
    },
    vatRate: {
      label: 'KDV oranı',
      headers: [
        'KDV',
        'KDV yüzdesi',
        'Satış KDV',
        'Satış KDV oranı',
        'Vergi oranı',
        'VAT',
        'VAT rate',
        'Tax rate',
      ],
      kind: 'number',
      schema: VatRateCell,
      hint: `${CURRENT_VAT_RATES.join(', ')}. Boşsa şirketin varsayılan oranıdır.`,
    },
    salePrice: {
      ...PRICE_CELL,
      label: 'Satış fiyatı',
      headers: ITEM_HEADERS.salePrice,
      hint: 'KDV hariç, TL.',
    },
    salePriceWithVat: {
      ...PRICE_CELL,
      label: 'Satış fiyatı (KDV dahil)',
      headers: [
        'KDV dahil satış fiyatı',
        'Vergiler dahil satış fiyatı',
        'KDV dahil fiyat',
        'Fiyat (KDV dahil)',
        "KDV'li fiyat",
        'Price incl. VAT',
      ],
      hint: 'Satış fiyatı boşsa, bundan KDV düşülerek bulunur.',
    },
    purchasePrice: {
      ...PRICE_CELL,
      label: 'Alış fiyatı',
      headers: [
        'Alış fiyatı (KDV hariç)',
        'KDV hariç alış fiyatı',
        'Vergiler hariç alış fiyatı',
        'Alış fiyatı 1',
        'Birim alış fiyatı',
        'Alış',
        'Purchase price',
        'Buying price',
        'Cost price',
      ],
      hint: 'KDV hariç, TL.',
    },
    currency: LIRA_ONLY_FIELD,
    barcode: { label: 'Barkod', headers: ITEM_HEADERS.barcode, schema: digitsCell(text(50)) },
    otherBarcodes: {
      label: 'Ek barkodlar',
      headers: ['Diğer barkodlar', 'Ek barkod', 'Barkod 2', 'Other barcodes'],
      schema: listCell(ItemInput.shape.otherBarcodes),
      hint: 'Virgülle ayırın.',
    },
    category: {
      label: 'Kategori',
      headers: ['Kategorisi', 'Ürün grubu', 'Stok grubu', 'Grup', 'Grubu', 'Category', 'Group'],
      schema: text(60),
    },
    minimumStock: {
      label: 'Asgari stok',
      headers: [
        'Kritik stok',
        'Kritik stok seviyesi',
        'Minimum stok',
        'Min. stok',
        'Minimum stock',
        'Reorder level',
      ],
      kind: 'number',
      decimals: 4,
      schema: CountInput,
    },
    stockClass: {
      label: 'Stok sınıfı',
      headers: ['Stock class'],
      schema: choiceCell(STOCK_CLASS_NAMES, { raw: ['ilk madde'] }),
      hint: `${Object.values(STOCK_CLASS_NAMES).join(', ')}. Boşsa ticari maldır.`,
    },
  },
});

export const itemExportApi = defineApi('products', { exportItems: exportRouteOf(itemsApi.listItems) });

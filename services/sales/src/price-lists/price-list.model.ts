import type { CatalogueItem, ListPrice, PriceList } from '@ta/contracts';
import { searchWords, sortKey, unitPrice } from '@ta/domain';
import { defineModel, field, type RecordOf } from '@ta/service-kit';

export const PRICE_LIST = 'Fiyat listesi';

export const PriceLists = defineModel(
  'priceLists',
  {
    name: field.text(),
    note: field.nullable(field.text()),
    priceCount: field.integer(),
    lastRise: field.json<PriceList['lastRise']>(),
    sortName: field.text(),
    words: field.list(field.text()),
    version: field.integer(),
  },
  [[{ sortName: 1, _id: 1 }]],
);
export type PriceListRecord = RecordOf<typeof PriceLists>;

export const Prices = defineModel(
  'prices',
  {
    listId: field.text(),
    productId: field.text(),
    price: field.scaled(unitPrice),
    /** The product as the catalogue last announced it, so that a list sorts and searches by itself. */
    product: field.json<Pick<ListPrice, 'code' | 'name' | 'unit' | 'cataloguePrice'>>(),
    sortName: field.text(),
    words: field.list(field.text()),
  },
  [[{ listId: 1, sortName: 1, _id: 1 }], [{ listId: 1, price: 1, _id: 1 }], [{ productId: 1 }]],
);
export type PriceRecord = RecordOf<typeof Prices>;

export const priceIdOf = (listId: string, productId: string): string => `${listId}:${productId}`;

export function productFacts({
  code,
  name,
  unit,
  salePrice,
}: CatalogueItem): Pick<PriceRecord, 'product' | 'sortName' | 'words'> {
  return {
    product: { code, name, unit, cataloguePrice: salePrice },
    sortName: sortKey(name),
    words: searchWords(name, code),
  };
}

export function priceRecord(listId: string, item: CatalogueItem, price: string): PriceRecord {
  return {
    _id: priceIdOf(listId, item.id),
    listId,
    productId: item.id,
    price: unitPrice.parse(price),
    ...productFacts(item),
  };
}

export function presentPriceList({
  _id,
  name,
  note,
  priceCount,
  lastRise,
  version,
}: PriceListRecord): PriceList {
  return { id: _id, name, note, priceCount, lastRise, version };
}

export function presentPrice({ productId, product, price }: PriceRecord): ListPrice {
  return { productId, ...product, unitPrice: unitPrice.format(price) };
}

import type { StockDocumentType } from '@ta/contracts';

export const PRODUCTS = '/modules/products';
export const WAREHOUSES = '/modules/warehouses';
export const LEDGER = '/products/movement';
export const STOCK_DOCUMENTS = '/products/documents';
export const COUNTS = '/products/counts';
export const REPORTS = '/products/reports';

export const pathOfProduct = ({ productId }: { productId: string }): string => `/products/${productId}`;

/** A new stock document, with what is already known filled in. */
export function pathOfNewDocument(known: {
  type?: StockDocumentType;
  warehouseId?: string;
  productId?: string;
}): string {
  return `${STOCK_DOCUMENTS}/add?${new URLSearchParams(known).toString()}`;
}

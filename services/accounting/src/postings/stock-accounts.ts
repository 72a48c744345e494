import {
  DEFAULT_STOCK_CLASS,
  isOwnProduct,
  ItemSaved,
  STOCK_CLASS_ACCOUNTS,
  type StockClass,
} from '@ta/contracts';
import { sumBy } from '@ta/domain';
import { defineCopy, type Reader } from '@ta/service-kit';
import { ACCOUNT } from '../chart/codes';
import type { DraftLine } from '../ledger/draft';

/** Exact for every products event: they share its stream, and a class is fixed from the first move. */
export const ItemCopies = defineCopy('itemCopies', ItemSaved);

export type ClassOf = (productId: string) => StockClass;

/** The stock classes of the products that some lines of a products event name. */
export async function readClasses(reader: Reader, lines: readonly { productId: string }[]): Promise<ClassOf> {
  const items = await ItemCopies.read(
    reader,
    lines.map((line) => line.productId),
  );
  return (productId) => items.get(productId)?.stockClass ?? DEFAULT_STOCK_CLASS;
}

export const stockAccountOf = (stockClass: StockClass = DEFAULT_STOCK_CLASS): string =>
  STOCK_CLASS_ACCOUNTS[stockClass];

export const costAccountOf = (stockClass: StockClass): string =>
  isOwnProduct(stockClass) ? ACCOUNT.costOfOwnProducts : ACCOUNT.costOfSales;

/** Adds lines up into one per account, in the order that the accounts first appear. */
export function perAccount(lines: readonly DraftLine[]): DraftLine[] {
  return [...Map.groupBy(lines, (line) => line.account)].map(([account, group]) => ({
    account,
    amount: sumBy(group, (line) => line.amount),
  }));
}

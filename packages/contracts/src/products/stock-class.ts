import * as z from 'zod';

/** What a company keeps some goods for. It decides the account that carries their value. */
export const StockClass = z.enum(['merchandise', 'raw', 'semi', 'finished'], 'Stok sınıfı tanınmıyor');
export type StockClass = z.infer<typeof StockClass>;

/** Of a new item, and wherever an event names no class. */
export const DEFAULT_STOCK_CLASS: StockClass = 'merchandise';

export const STOCK_CLASS_NAMES: Record<StockClass, string> = {
  merchandise: 'Ticari mal',
  raw: 'Hammadde',
  semi: 'Yarı mamul',
  finished: 'Mamul',
};

export const STOCK_CLASS_ACCOUNTS: Record<StockClass, string> = {
  merchandise: '153',
  raw: '150',
  semi: '151',
  finished: '152',
};

/** Whether the company makes such goods itself. */
export const isOwnProduct = (stockClass: StockClass): boolean =>
  stockClass === 'semi' || stockClass === 'finished';

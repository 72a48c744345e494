import { parseTurkishNumber } from '@ta/domain';

export interface Scan {
  barcode: string;
  quantity?: string;
}

/** As at a till, `12*` before a barcode counts twelve of it. */
export function readScan(typed: string): Scan {
  const [, times = '', barcode = ''] = /^([\d.,]+)\s*\*\s*(.+)$/.exec(typed.trim()) ?? [];
  const quantity = parseTurkishNumber(times);
  return quantity ? { barcode, quantity } : { barcode: typed.trim() };
}

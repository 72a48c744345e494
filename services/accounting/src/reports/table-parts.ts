import type { CellType, ReportTable } from '@ta/contracts';

export const column = (header: string, type: CellType = 'money'): ReportTable['columns'][number] => ({
  header,
  type,
});

/** Ledger columns read better with their zeros left empty. */
export const unlessZero = (amount: string): string | null => (/[1-9]/.test(amount) ? amount : null);

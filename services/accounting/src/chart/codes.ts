/** The accounts that automatic postings use. */
export const ACCOUNT = {
  cash: '100',
  cheque: '101',
  bank: '102',
  chequesIssued: '103',
  cardSlips: '108',
  receivables: '120',
  notesReceivable: '121',
  merchandise: '153',
  inputVat: '191',
  payables: '320',
  notesPayable: '321',
  taxesPayable: '360',
  /** Clears between a goods receipt and its invoice. */
  receivedNotInvoiced: '381',
  outputVat: '391',
  capital: '500',
  sales: '600',
  salesReturns: '610',
  costOfOwnProducts: '620',
  costOfSales: '621',
  exchangeGains: '646',
  commissions: '653',
  exchangeLosses: '656',
  generalExpenses: '770',
} as const;

/** Every line on these names a party and is an open item. */
export const PARTY_ACCOUNTS: string[] = [ACCOUNT.receivables, ACCOUNT.payables];

export const STOCK_ACCOUNTS: string[] = ['150', '151', '152', ACCOUNT.merchandise];

/** The three-digit account that a code belongs to: 102 for 102.01. */
export const mainAccountOf = (code: string): string => code.slice(0, 3);

/** A code with every code above it: 1, 10, 102 and 102.01 for 102.01. */
export function lineageOf(code: string): string[] {
  const levels = code.split('.').map((_, level, parts) => parts.slice(0, level + 1).join('.'));
  return [...new Set([code.slice(0, 1), code.slice(0, 2), ...levels])];
}

/** Matches a code and every code below it. */
export const under = (code: string): { $gte: string; $lt: string } => ({ $gte: code, $lt: `${code}~` });

/** Matches the lines on any of these accounts or their sub-accounts. */
export const underAny = (codes: readonly string[]): { $in: RegExp[] } => ({
  $in: codes.map((code) => new RegExp(`^${code.replaceAll('.', '\\.')}`)),
});

/** `mainAccountOf` inside an aggregation. */
export const MAIN_ACCOUNT = { $substrBytes: ['$account', 0, 3] };

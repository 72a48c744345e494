/** The accounts that automatic postings use. */
export const ACCOUNT = {
  cash: '100',
  cheque: '101',
  bank: '102',
  receivables: '120',
  merchandise: '153',
  inputVat: '191',
  payables: '320',
  taxesPayable: '360',
  /** Clears between a goods receipt and its invoice. */
  receivedNotInvoiced: '381',
  outputVat: '391',
  sales: '600',
  salesReturns: '610',
  costOfSales: '621',
  generalExpenses: '770',
} as const;

/** Every line on these names a party and is an open item. */
export const PARTY_ACCOUNTS: string[] = [ACCOUNT.receivables, ACCOUNT.payables];

export const STOCK_ACCOUNTS: string[] = ['150', '151', '152', ACCOUNT.merchandise];

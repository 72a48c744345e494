import type { SourceDocument } from '@ta/contracts';

export const MONEY_ACCOUNTS = '/modules/accounting/money-accounts';
export const EXPENSES = '/modules/accounting/expenses';
export const RATES = '/modules/accounting/rates';

export const moneyAccountHref = (id: string): string => `${MONEY_ACCOUNTS}/${id}`;
export const bankStatementHref = (id: string): string => `${moneyAccountHref(id)}/statement`;
export const transferHref = (id: string): string => `/modules/accounting/transfers/${id}`;
export const expenseHref = (id: string): string => `${EXPENSES}/${id}`;

/** Where the treasury's own documents open. */
export const TREASURY_HREFS: Partial<Record<SourceDocument['type'], (id: string) => string>> = {
  'money-account': moneyAccountHref,
  'money-transfer': transferHref,
  expense: expenseHref,
  revaluation: (id) => `/modules/accounting/journal-entries?sourceId=${id}`,
};

import { OPENING_SOURCES, type CashFlowKind, type SourceDocument } from '@ta/contracts';

/** Cash boxes, banks, and card takings on their way to the bank. A cheque is not cash until it is collected. */
export const CASH_ACCOUNTS = ['100', '102', '108'];

/** By the start of the account's code. The longest match decides. */
const ACCOUNTS: Record<Exclude<CashFlowKind, 'other' | 'brought-in'>, string> = {
  customers: '101 12 22 34 44 391 60 61',
  suppliers: '103 15 18 28 191 32 381 42 62 63 653 7',
  personnel: '135 196 335 72',
  taxes: '190 193 36 370 371 691',
  assets: '25 26 27',
  investments: '11 24 640 641 642 645 655',
  loans: '30 40',
  interest: '66 78',
  owners: '131 231 331 431 5',
  exchange: '646 656',
};

const KINDS = new Map(
  Object.entries(ACCOUNTS).flatMap(([kind, codes]) =>
    codes.split(' ').map((code) => [code, kind as CashFlowKind]),
  ),
);

const isCash = (account: string): boolean => CASH_ACCOUNTS.includes(account.slice(0, 3));

/**
 * In an entry that moves cash, each other line says what the cash was for. The entry balances, so
 * those lines add up to the cash that moved, exactly.
 */
export function flowsOf(accounts: string[], source?: SourceDocument['type']): (CashFlowKind | null)[] {
  const movesCash = accounts.some(isCash);
  return accounts.map((account) => {
    if (!movesCash || isCash(account)) return null;
    // One entry revalues money accounts and parties alike, but no party has paid anything.
    if (source === 'revaluation') return 'exchange';
    // An opening balance stands against capital, but the owners have put nothing in.
    if (source && OPENING_SOURCES.includes(source)) return 'brought-in';
    return [3, 2, 1].map((digits) => KINDS.get(account.slice(0, digits))).find(Boolean) ?? 'other';
  });
}

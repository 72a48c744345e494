import type { Money } from '@ta/domain';
import { ACCOUNT } from '../chart/codes';
import type { DraftLine } from '../ledger/draft';
import { linesUnder, netByAccount, netOf, swapSides } from '../ledger/draft-lines';

export const CARRIED_VAT = '190';
export const VAT_ACCOUNTS = [CARRIED_VAT, ACCOUNT.inputVat, ACCOUNT.outputVat];

export interface VatOffset {
  /** What all the months' offsets come to together. */
  lines: DraftLine[];
  /** Of the last month. */
  payable: Money;
  carried: Money;
}

/**
 * Offsets month after month, from what each moved on the KDV accounts apart from its offset. A month's credit is
 * carried forward but its debt never is, so the months cannot be netted together.
 */
export function offsetVat(months: DraftLine[][]): VatOffset {
  let [carried, payable, allPayable] = [0n, 0n, 0n];
  for (const movements of months) {
    const credit = carried + netOf(movements);
    [carried, payable] = credit > 0n ? [credit, 0n] : [0n, -credit];
    allPayable += payable;
  }
  const all = months.flat();
  const lines = netByAccount([
    ...swapSides(linesUnder(all, ACCOUNT.inputVat, ACCOUNT.outputVat)),
    { account: CARRIED_VAT, amount: carried - netOf(linesUnder(all, CARRIED_VAT)) },
    { account: ACCOUNT.taxesPayable, amount: -allPayable },
  ]);
  return { lines, payable, carried };
}

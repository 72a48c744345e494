import type { InboxHold } from '@ta/contracts';
import { formatNumber, money, sumBy, type Money } from '@ta/domain';
import { rounded, type StatedInvoice, type StatedTax } from '../reading/stated-invoice';

export type Sums = Record<'net' | 'vat' | 'withheld' | 'payable', Money>;

export const hold = (code: InboxHold['code'], reason: string): InboxHold => ({ code, reason, blocks: false });
export const block = (code: InboxHold['code'], reason: string): InboxHold => ({ code, reason, blocks: true });

export const spoken = (amount: Money): string => formatNumber(money.format(amount));
export const totalOf = (taxes: readonly StatedTax[]): Money =>
  sumBy(taxes, ({ amount }) => rounded(amount, money));

/** Under an exemption, some write the KDV that was waived. */
export const isWaived = ({ exemptionCode }: StatedTax): boolean =>
  /^[23]/.test(exemptionCode ?? '') && exemptionCode !== '351';

export function statedSumsOf({ net, vat, withholding, payable }: StatedInvoice): Sums {
  return {
    net: rounded(net, money),
    vat: totalOf(vat.filter((tax) => !isWaived(tax))),
    withheld: totalOf(withholding),
    payable: rounded(payable, money),
  };
}

/** Sets our figures against the file's. `added` is the part of our net that the file does not count in its own. */
export function compareTotals(invoice: StatedInvoice, ours: Sums, added = 0n): InboxHold[] {
  const stated = statedSumsOf(invoice);
  const figures: [name: string, stated: Money, ...acceptable: Money[]][] = [
    ['matrah', stated.net, ours.net - added, ours.net],
    // Some state the KDV less what is withheld.
    ['KDV', stated.vat, ours.vat, ours.vat - ours.withheld],
    // A return of an invoice with withholding does not state it.
    ['tevkifat', stated.withheld, ours.withheld, ...(invoice.isReturn ? [0n] : [])],
    ['ödenecek tutar', stated.payable, ours.payable],
  ];
  const differences = figures
    .filter(([, theirs, ...acceptable]) => !acceptable.includes(theirs))
    .map(([name, theirs, own = 0n]) => `${name} faturada ${spoken(theirs)}, hesabımızda ${spoken(own)}`);
  return differences.length > 0 ? [hold('totals', `Toplamlar tutmuyor: ${differences.join('; ')}.`)] : [];
}

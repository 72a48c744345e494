import type { EntryKind, PartyRole, PaymentDirection } from '@ta/contracts';
import { min, toLira, type Money } from '@ta/domain';
import { ACCOUNT } from '../chart/codes';
import type { Draft, DraftLine } from '../ledger/draft';
import type { Side } from '../open-items/open-item.model';
import type { PaymentRecord } from './payment.model';

interface Settling {
  /** First the account of the invoices that it pays, then the one where it is a refund. */
  accounts: [invoices: string, refunds: string];
  /** The side of the items that it closes. */
  side: Side;
  /** Whose money this usually is. */
  role: PartyRole;
}

export const SETTLING: Record<PaymentDirection, Settling> = {
  in: { accounts: [ACCOUNT.receivables, ACCOUNT.payables], side: 'debit', role: 'customer' },
  out: { accounts: [ACCOUNT.payables, ACCOUNT.receivables], side: 'credit', role: 'supplier' },
};

export const ENTRY_KIND_OF: Record<PaymentDirection, EntryKind> = { in: 'collection', out: 'payment' };

export interface PartyStanding {
  roles: readonly PartyRole[];
  /** What the payment is to settle, by account, in the payment's currency and debit positive. */
  open: ReadonlyMap<string, Money>;
}

/**
 * Money pays the party's invoices first, then refunds its credit in the other account. What is left stays
 * where the party's next invoice will come. 120 and 320 are never netted: that takes an agreed offset (mahsup).
 */
export function paymentEntry(
  payment: PaymentRecord,
  { roles, open }: PartyStanding,
  moneyLines: DraftLine[],
): Draft {
  const { _id: id, number, direction, date, foreign, partyId, partyName, note } = payment;
  const { amount } = foreign ?? payment;
  const { accounts, role } = SETTLING[direction];
  const [invoices, refunds] = accounts;
  const sign = direction === 'in' ? 1n : -1n;
  const openIn = (account: string): Money => {
    const owed = sign * (open.get(account) ?? 0n);
    return owed > 0n ? owed : 0n;
  };

  const beyondInvoices = amount - min(amount, openIn(invoices));
  const refunded = roles.includes(role) ? min(beyondInvoices, openIn(refunds)) : beyondInvoices;
  const refundedInLira =
    refunded === amount
      ? payment.amount
      : foreign
        ? min(toLira(refunded, foreign.rate), payment.amount)
        : refunded;
  const partyLine = (account: string, part: Money, lira: Money): DraftLine => ({
    account,
    amount: -sign * lira,
    ...(foreign && { foreign: { ...foreign, amount: part } }),
  });
  return {
    kind: ENTRY_KIND_OF[direction],
    date,
    description: note ? `${partyName}: ${note}` : partyName,
    source: { type: 'payment', id, number },
    partyId,
    lines: [
      ...moneyLines,
      partyLine(invoices, amount - refunded, payment.amount - refundedInLira),
      partyLine(refunds, refunded, refundedInLira),
    ].filter((line) => line.amount !== 0n),
  };
}

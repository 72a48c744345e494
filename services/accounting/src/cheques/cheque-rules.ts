import type { ChequeAction, ChequeKind, ChequeState, PaymentDirection } from '@ta/contracts';
import { ACCOUNT } from '../chart/codes';

/** Where a paper stands in the books while it is outstanding. */
export const CHEQUE_ACCOUNTS: Record<ChequeKind, Record<PaymentDirection, string>> = {
  cheque: { in: ACCOUNT.cheque, out: ACCOUNT.chequesIssued },
  note: { in: ACCOUNT.notesReceivable, out: ACCOUNT.notesPayable },
};

interface StateRule {
  /** It was received, and its amount is in 101 or 121. */
  isInHand?: true;
  /** It is the company's own, and its amount is in 103 or 321. */
  isOwed?: true;
  /** It has lowered its party's balance but is not paid yet, so it counts against their credit limit. */
  isUncleared?: true;
  actions: ChequeAction[];
}

export const CHEQUE_STATES: Record<ChequeState, StateRule> = {
  portfolio: {
    isInHand: true,
    isUncleared: true,
    actions: ['collect', 'deposit', 'endorse', 'bounce', 'return'],
  },
  'at-bank': { isInHand: true, isUncleared: true, actions: ['collect', 'recall', 'bounce'] },
  endorsed: { isUncleared: true, actions: ['clear', 'recall', 'bounce'] },
  issued: { isOwed: true, actions: ['pay', 'bounce', 'return'] },
  collected: { actions: ['undo'] },
  paid: { actions: ['undo'] },
  bounced: { actions: [] },
  returned: { actions: [] },
  cancelled: { actions: [] },
};

export const FIRST_STATE: Record<PaymentDirection, ChequeState> = { in: 'portfolio', out: 'issued' };

/** `undo` goes back to whichever state came before. */
export const STATE_AFTER: Record<Exclude<ChequeAction, 'undo'>, ChequeState> = {
  collect: 'collected',
  deposit: 'at-bank',
  endorse: 'endorsed',
  clear: 'paid',
  pay: 'paid',
  recall: 'portfolio',
  bounce: 'bounced',
  return: 'returned',
};

export const statesThat = (flag: Exclude<keyof StateRule, 'actions'>): ChequeState[] =>
  (Object.keys(CHEQUE_STATES) as ChequeState[]).filter((state) => CHEQUE_STATES[state][flag]);

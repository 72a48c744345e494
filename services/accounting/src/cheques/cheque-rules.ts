import type { ChequeAction, ChequeState, EntryKind } from '@ta/contracts';
import { ACCOUNT } from '../chart/codes';

interface StateRule {
  /** Its amount is in account 101. */
  isInHand: boolean;
  /** It has lowered its party's balance but is not paid yet, so it counts against their credit limit. */
  isUncleared: boolean;
  actions: ChequeAction[];
}

export const CHEQUE_STATES: Record<ChequeState, StateRule> = {
  portfolio: { isInHand: true, isUncleared: true, actions: ['collect', 'bounce'] },
  collected: { isInHand: false, isUncleared: false, actions: [] },
  bounced: { isInHand: false, isUncleared: false, actions: [] },
};

interface ActionRule {
  to: ChequeState;
  kind: EntryKind;
  /** Where the amount goes from 101: to an account, or back to the party, undoing the collection. */
  debit: (typeof ACCOUNT)[keyof typeof ACCOUNT] | 'party';
}

export const CHEQUE_ACTIONS: Record<ChequeAction, ActionRule> = {
  collect: { to: 'collected', kind: 'cheque-collected', debit: ACCOUNT.bank },
  bounce: { to: 'bounced', kind: 'cheque-bounced', debit: 'party' },
};

export const statesThat = (flag: 'isInHand' | 'isUncleared'): ChequeState[] =>
  (Object.keys(CHEQUE_STATES) as ChequeState[]).filter((state) => CHEQUE_STATES[state][flag]);

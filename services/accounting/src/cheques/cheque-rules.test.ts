import { ChequeState } from '@ta/contracts';
import { CHEQUE_ACTIONS, CHEQUE_STATES } from './cheque-rules';

test('every state of a cheque can be reached from the portfolio', () => {
  const reached = new Set<ChequeState>(['portfolio']);
  for (const state of reached)
    for (const action of CHEQUE_STATES[state].actions) reached.add(CHEQUE_ACTIONS[action].to);
  expect([...reached].sort()).toEqual(ChequeState.options.toSorted());
});

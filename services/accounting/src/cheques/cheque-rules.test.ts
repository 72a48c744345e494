import { ChequeState } from '@ta/contracts';
import { CHEQUE_STATES, FIRST_STATE, STATE_AFTER } from './cheque-rules';

function reachedFrom(first) {
  const reached = new Set<ChequeState>([first]);
  for (const state of reached)
    for (const action of CHEQUE_STATES[state].actions)
      if (action !== 'undo') reached.add(STATE_AFTER[action]);
  return [...reached];
}

test('every state but a cancellation is reached by moves', () => {
  const reached = new Set(Object.values(FIRST_STATE).flatMap(reachedFrom));
  expect(ChequeState.options.filter((state) => !reached.has(state))).toEqual(['cancelled']);
});

test("the company's own paper is never an asset, and a received one is never a debt", () => {
  expect(reachedFrom(FIRST_STATE.out).filter((state) => CHEQUE_STATES[state].isInHand)).toEqual([]);
  expect(reachedFrom(FIRST_STATE.in).filter((state) => CHEQUE_STATES[state].isOwed)).toEqual([]);
});

import type { Cheque, ChequeState } from '@ta/contracts';
import { money } from '@ta/domain';
import { defineModel, field, type RecordOf } from '@ta/service-kit';
import { CHEQUE_STATES, statesThat } from './cheque-rules';

/** A cheque's id is that of the collection which brought it in. */
export const Cheques = defineModel(
  'cheques',
  {
    number: field.text(),
    bank: field.text(),
    dueDate: field.text(),
    amount: field.scaled(),
    partyId: field.text(),
    partyName: field.text(),
    state: field.text<ChequeState>(),
    /** In date order; the last is `state`. */
    history: field.list(field.object({ state: field.text<ChequeState>(), date: field.text() })),
    words: field.list(field.text()),
  },
  [
    [{ state: 1, dueDate: 1, _id: 1 }],
    [{ dueDate: 1, _id: 1 }],
    [{ amount: 1, _id: 1 }],
    [{ partyId: 1, state: 1 }],
    [{ words: 1 }],
  ],
);

export type ChequeRecord = RecordOf<typeof Cheques>;

export const UNCLEARED = { state: { $in: statesThat('isUncleared') } };

export function presentCheque(cheque: ChequeRecord): Cheque {
  const { _id: id, number, bank, dueDate, partyId, partyName, state, history } = cheque;
  const [amount, { actions }] = [money.format(cheque.amount), CHEQUE_STATES[state]];
  return { id, number, bank, dueDate, amount, partyId, partyName, state, history, actions };
}

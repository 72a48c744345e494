import type { Cheque, ChequeKind, ChequeState, PaymentDirection } from '@ta/contracts';
import { money } from '@ta/domain';
import { defineModel, field, type RecordOf } from '@ta/service-kit';
import { CHEQUE_STATES, statesThat } from './cheque-rules';

/** Cheques and notes. Each has the id of the payment that brought it in or gave it out. */
export const Cheques = defineModel(
  'cheques',
  {
    kind: field.text<ChequeKind>(),
    direction: field.text<PaymentDirection>(),
    number: field.text(),
    bank: field.nullable(field.text()),
    dueDate: field.text(),
    amount: field.scaled(),
    partyId: field.text(),
    partyName: field.text(),
    state: field.text<ChequeState>(),
    /** The money account, while it is at the bank. */
    depositedAt: field.nullable(field.text()),
    /** The payment that it made, while it is endorsed. */
    endorsementId: field.nullable(field.text()),
    /** Those two before its last move, for undoing it. */
    before: field.json<Record<'depositedAt' | 'endorsementId', string | null> | null>(),
    /** In date order; the last is `state`. */
    history: field.list(
      field.object({
        state: field.text<ChequeState>(),
        date: field.text(),
        to: field.nullable(field.text()),
      }),
    ),
    words: field.list(field.text()),
  },
  [
    [{ state: 1, dueDate: 1, _id: 1 }],
    [{ dueDate: 1, _id: 1 }],
    [{ amount: 1, _id: 1 }],
    [{ partyId: 1, state: 1 }],
    [{ number: 1 }],
    [{ words: 1 }],
  ],
);

export type ChequeRecord = RecordOf<typeof Cheques>;

export const UNCLEARED = { state: { $in: statesThat('isUncleared') } };

/** As a sentence names it: "004101 numaralı çek". */
export const nameOfCheque = ({ number, kind }: Pick<ChequeRecord, 'number' | 'kind'>): string =>
  `${number} numaralı ${kind === 'cheque' ? 'çek' : 'senet'}`;

export function presentCheque(cheque: ChequeRecord): Cheque {
  const {
    _id: id,
    kind,
    direction,
    number,
    bank,
    dueDate,
    partyId,
    partyName,
    state,
    depositedAt,
    history,
  } = cheque;
  const [amount, { actions }] = [money.format(cheque.amount), CHEQUE_STATES[state]];
  return {
    id,
    kind,
    direction,
    number,
    bank,
    dueDate,
    amount,
    partyId,
    partyName,
    state,
    depositedAt,
    history,
    actions,
  };
}

import type { ChequeInput, ChequeKind } from '@ta/contracts';
import { searchWords, sortKey } from '@ta/domain';
import { conflict, invalidField, type Reader, type Transaction } from '@ta/service-kit';
import type { PaymentRecord } from '../payments/payment.model';
import { FIRST_STATE } from './cheque-rules';
import { Cheques, nameOfCheque, type ChequeRecord } from './cheque.model';

type Origin = Pick<PaymentRecord, '_id' | 'direction' | 'amount' | 'partyId' | 'partyName' | 'date'>;

/** A paper that is already there is refused, unless it has gone back unpaid. */
export async function checkNotEntered(
  reader: Reader,
  {
    kind,
    direction,
    number,
    bank,
    partyId,
  }: Pick<ChequeRecord, 'kind' | 'direction' | 'number' | 'bank' | 'partyId'>,
): Promise<void> {
  const sameNumber = await reader.db(Cheques).find({
    kind,
    direction,
    number,
    state: { $nin: ['bounced', 'returned', 'cancelled'] },
    ...(direction === 'in' && { partyId }),
  });
  if (sameNumber.some((other) => sortKey(other.bank ?? '') === sortKey(bank ?? ''))) {
    const detail = `${nameOfCheque({ number, kind })} daha önce ${direction === 'in' ? 'bu cariden alınmış' : 'verilmiş'}`;
    throw conflict('cheque/duplicate', detail, 'cheque.number');
  }
}

/** Enters the paper of a payment. */
export async function addCheque(
  tx: Transaction,
  { _id, direction, amount, partyId, partyName, date }: Origin,
  kind: ChequeKind,
  { number, bank = null, dueDate }: ChequeInput,
): Promise<void> {
  if (kind === 'cheque' && !bank) throw invalidField('cheque.bank', 'Banka adı gereklidir');
  await checkNotEntered(tx, { kind, direction, number, bank, partyId });

  const state = FIRST_STATE[direction];
  await tx.db(Cheques).insert({
    _id,
    kind,
    direction,
    number,
    bank,
    dueDate,
    amount,
    partyId,
    partyName,
    state,
    depositedAt: null,
    endorsementId: null,
    before: null,
    history: [{ state, date, to: null }],
    words: searchWords(number, bank, partyName),
  });
}

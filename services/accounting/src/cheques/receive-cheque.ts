import type { ChequeInput, PaymentInput } from '@ta/contracts';
import { searchWords, sortKey } from '@ta/domain';
import { conflict, invalidField, type Reader, type Transaction } from '@ta/service-kit';
import type { PaymentRecord } from '../payments/payment.model';
import { Cheques } from './cheque.model';

/** Refuses a cheque where there can be none, a missing one, and one that is entered twice. */
export async function checkCheque(
  reader: Reader,
  { direction, method, partyId, cheque }: PaymentInput,
): Promise<void> {
  if (method !== 'cheque') {
    if (cheque) throw invalidField('cheque', 'Çek bilgileri yalnızca çekle tahsilatta girilir');
    return;
  }
  if (direction === 'out') throw invalidField('method', 'Çek yalnızca tahsilatta kullanılabilir');
  if (!cheque) throw invalidField('cheque', 'Çekin numarası, bankası ve vadesi gereklidir');

  const sameNumber = await reader
    .db(Cheques)
    .find({ partyId, number: cheque.number, state: { $ne: 'bounced' } });
  if (sameNumber.some(({ bank }) => sortKey(bank) === sortKey(cheque.bank))) {
    const detail = `Bu cariden ${cheque.number} numaralı ${cheque.bank} çeki daha önce alınmış`;
    throw conflict('cheque/duplicate', detail, 'cheque.number');
  }
}

export function receiveCheque(
  tx: Transaction,
  collection: PaymentRecord,
  cheque: ChequeInput,
): Promise<void> {
  const { _id, amount, partyId, partyName, date } = collection;
  return tx.db(Cheques).insert({
    ...cheque,
    _id,
    amount,
    partyId,
    partyName,
    state: 'portfolio',
    history: [{ state: 'portfolio', date }],
    words: searchWords(cheque.number, cheque.bank, partyName),
  });
}

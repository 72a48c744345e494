import type { ChequeKind, PaymentDirection } from '@ta/contracts';
import { abs, type BusinessDate } from '@ta/domain';
import { conflict, newId, type Transaction } from '@ta/service-kit';
import { addCheque } from '../cheques/add-cheque';
import { CHEQUE_ACCOUNTS } from '../cheques/cheque-rules';
import { Cheques, nameOfCheque, type ChequeRecord } from '../cheques/cheque.model';
import { followReversal } from '../cheques/move-cheque';
import { postToChoices } from '../payments/allocate-payment';
import { SETTLING } from '../payments/payment-rules';
import { addPayment } from '../payments/record-payment';
import { undoPayment } from '../payments/undo-payment';
import type { OpeningItemRecord } from './moving-in.model';
import { debtOf } from './opening-rules';
import { CORRECTED, postDebt, reverseDebt } from './post-debts';

export interface Paper {
  kind: ChequeKind;
  direction: PaymentDirection;
  number: string;
  bank: string | null;
}

/**
 * Enters the debt that the paper paid, and the paper as its payment. The party's balance stays as it was, and if the
 * paper bounces that debt is open again, as with any other. The caller stores the row.
 */
export async function postCheque(
  tx: Transaction,
  date: BusinessDate,
  row: OpeningItemRecord,
  { kind, direction, number, bank }: Paper,
): Promise<void> {
  const { partyId, partyName, dueDate } = row;
  const [id, amount, debt] = [newId(), abs(row.lira), debtOf(row, [])];
  const items = debt ? await postDebt(tx, date, row, debt) : [];
  const facts = { direction, partyId, partyName, date, amount };
  await addCheque(tx, { ...facts, _id: id }, kind, { number, bank, dueDate });
  const note = `devreden ${nameOfCheque({ number, kind })}`;
  const payment = await addPayment(
    tx,
    { ...facts, foreign: null, method: kind, accountId: null, chequeId: id, note },
    id,
  );
  const choices = items.map((item) => ({ item, amount }));
  await postToChoices(tx, payment, { roles: [SETTLING[direction].role], choices });
  row.paper = { id, account: CHEQUE_ACCOUNTS[kind][direction] };
}

/** Why a paper's opening can no longer be taken back, if it cannot. */
export function whyFixed(cheque: ChequeRecord): string | null {
  return cheque.history.length === 1 || cheque.state === 'cancelled'
    ? null
    : `${nameOfCheque(cheque)} devirden sonra işlem gördüğü için devri değiştirilemez`;
}

export async function reverseCheque(
  tx: Transaction,
  date: BusinessDate,
  row: OpeningItemRecord,
): Promise<void> {
  if (!row.paper) return;
  const cheque = await tx.db(Cheques).get(row.paper.id, 'Çek ya da senet');
  const why = whyFixed(cheque);
  if (why) throw conflict('moving-in/cheque-moved', why);
  if (cheque.state !== 'cancelled') {
    await undoPayment(tx, cheque._id, { date, reason: CORRECTED });
    await followReversal(tx, cheque._id, cheque._id, date);
  }
  await reverseDebt(tx, date, row);
}

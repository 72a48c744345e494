import { CHEQUE_STATE_NAMES, type Cheque, type ChequeMoveInput } from '@ta/contracts';
import { formatDate, type BusinessDate } from '@ta/domain';
import { conflict, type Context } from '@ta/service-kit';
import { ACCOUNT } from '../chart/codes';
import { postEntry } from '../ledger/post-entry';
import { itemsOf, settleReversal } from '../open-items/open-and-settle';
import { Payments } from '../payments/payment.model';
import { checkMonthOpen } from '../periods/period-lock.model';
import { CHEQUE_ACTIONS, CHEQUE_STATES } from './cheque-rules';
import { Cheques, presentCheque, type ChequeRecord } from './cheque.model';

export function moveCheque(ctx: Context, id: string, { action, date }: ChequeMoveInput): Promise<Cheque> {
  const { to: state, kind, debit } = CHEQUE_ACTIONS[action];
  return ctx.command(async (tx) => {
    const cheque = await tx.db(Cheques).get(id, 'Çek');
    const { number, bank, amount, partyId, partyName } = cheque;
    if (!CHEQUE_STATES[cheque.state].actions.includes(action)) {
      const detail = `${number} numaralı çek "${CHEQUE_STATE_NAMES[cheque.state]}" durumunda; bu işlem yapılamaz`;
      throw conflict('cheque/wrong-state', detail);
    }
    checkDate(cheque, date);
    await checkMonthOpen(tx, date);

    const collection = await tx.db(Payments).get(id, 'Tahsilat');
    const isReversal = debit === 'party';
    const debits = isReversal
      ? (await itemsOf(tx, id)).map((item) => ({ account: item.account, amount: -item.amount }))
      : [{ account: debit, amount }];
    const items = await postEntry(tx, {
      kind,
      date,
      description: `${partyName}: ${number} numaralı ${bank} çeki`,
      source: { type: 'payment', id, number: collection.number, ...(isReversal && { cancellation: true }) },
      partyId,
      lines: [...debits, { account: ACCOUNT.cheque, amount: -amount }],
    });
    for (const item of items) await settleReversal(tx, item);

    const moved = { ...cheque, state, history: [...cheque.history, { state, date }] };
    await tx.db(Cheques).save(moved);
    tx.audit({
      action: `cheque.${state}`,
      recordId: id,
      summary: `${partyName}, ${number} numaralı çek: ${CHEQUE_STATE_NAMES[state]}`,
    });
    return presentCheque(moved);
  });
}

function checkDate({ dueDate, history }: ChequeRecord, date: BusinessDate): void {
  const refuse = (detail: string): Error => conflict('cheque/too-early', detail, 'date');
  // Law 5941, temporary article 3.
  if (date < dueDate) throw refuse(`Çek, ${formatDate(dueDate)} olan vadesinden önce bankaya ibraz edilemez`);
  const last = history.at(-1)?.date ?? date;
  if (date < last) throw refuse(`Tarih, çekin ${formatDate(last)} tarihli son hareketinden önce olamaz`);
}

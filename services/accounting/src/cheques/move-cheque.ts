import {
  chequeStateName,
  waitsForDueDate,
  type Cheque,
  type ChequeAction,
  type ChequeMoveInput,
  type ChequeState,
  type EventData,
  type PartySaved,
} from '@ta/contracts';
import { formatDate, type BusinessDate } from '@ta/domain';
import {
  conflict,
  invalidField,
  nullIfUnreachable,
  type Context,
  type Reader,
  type Transaction,
} from '@ta/service-kit';
import { postEntry } from '../ledger/post-entry';
import {
  chosenAccount,
  defaultAccountOf,
  type MoneyAccountRecord,
} from '../money-accounts/money-account.model';
import { lastEntryOf, postOpposite } from '../money-accounts/reverse';
import { getParty } from '../parties/party-copies';
import { postOldestDueFirst } from '../payments/allocate-payment';
import { Payments } from '../payments/payment.model';
import { addPayment } from '../payments/record-payment';
import { undoPayment } from '../payments/undo-payment';
import { checkMonthOpen } from '../periods/period-lock.model';
import { CHEQUE_ACCOUNTS, CHEQUE_STATES, FIRST_STATE, STATE_AFTER } from './cheque-rules';
import { Cheques, nameOfCheque, presentCheque, type ChequeRecord } from './cheque.model';

interface Move extends ChequeMoveInput {
  endorsee: EventData<typeof PartySaved> | null;
}

/** Where a move leaves the paper. */
type Whereabouts = Partial<Pick<ChequeRecord, 'depositedAt' | 'endorsementId'>> & { to?: string | null };

type Effect = (tx: Transaction, cheque: ChequeRecord, move: Move) => Promise<Whereabouts>;

const CASHING = { in: 'cheque-collected', out: 'cheque-paid' } as const;

const EFFECTS: Record<ChequeAction, Effect> = {
  collect: cash,
  pay: cash,
  deposit,
  endorse,
  // The endorsee was paid, which changes nothing in our books.
  clear: () => Promise.resolve({}),
  recall,
  bounce: giveBack,
  return: giveBack,
  undo,
};

export async function moveCheque(ctx: Context, id: string, input: ChequeMoveInput): Promise<Cheque> {
  const { action, partyId } = input;
  const endorsee = action === 'endorse' && partyId ? await getParty(ctx, partyId) : null;
  if (endorsee) await nullIfUnreachable(ctx.catchUp('sales'));

  return ctx.command((tx) => applyMove(tx, id, { ...input, endorsee }));
}

export async function applyMove(tx: Transaction, id: string, move: Move): Promise<Cheque> {
  const { action, date } = move;
  const cheque = await tx.db(Cheques).get(id, 'Çek ya da senet');
  if (!CHEQUE_STATES[cheque.state].actions.includes(action)) throw wrongState(cheque);
  if (waitsForDueDate(cheque.kind, action) && date < cheque.dueDate) {
    throw conflict(
      'cheque/too-early',
      `Bu işlem, ${formatDate(cheque.dueDate)} olan vadeden önce yapılamaz`,
      'date',
    );
  }
  checkAfterLastMove(cheque, date);
  await checkMonthOpen(tx, date);
  const whereabouts = await EFFECTS[action](tx, cheque, move);
  return presentCheque(await saveMove(tx, cheque, stateAfter(cheque, action), date, whereabouts));
}

/** A reversed payment cancels the paper that it entered, or brings back the one that it endorsed. */
export async function followReversal(
  tx: Transaction,
  id: string,
  paymentId: string,
  date: BusinessDate,
): Promise<void> {
  const cheque = await tx.db(Cheques).get(id, 'Çek ya da senet');
  const isEndorsement = paymentId !== id;
  if (cheque.state !== (isEndorsement ? 'endorsed' : FIRST_STATE[cheque.direction])) throw wrongState(cheque);
  checkAfterLastMove(cheque, date);
  await saveMove(tx, cheque, isEndorsement ? 'portfolio' : 'cancelled', date, {});
}

async function cash(tx: Transaction, cheque: ChequeRecord, { date, accountId }: Move): Promise<Whereabouts> {
  const { _id: id, kind, direction, partyId, partyName } = cheque;
  const account = await accountOf(tx, accountId ?? cheque.depositedAt);
  const { number } = await tx.db(Payments).get(id, 'Ödeme kaydı');
  const amount = direction === 'in' ? cheque.amount : -cheque.amount;
  await postEntry(tx, {
    kind: CASHING[direction],
    date,
    description: `${partyName}: ${nameOfCheque(cheque)}`,
    source: { type: 'payment', id, number },
    partyId,
    lines: [
      { account: account.code, amount },
      { account: CHEQUE_ACCOUNTS[kind][direction], amount: -amount },
    ],
  });
  return { to: account.name };
}

/** It is still ours until the bank collects it, so nothing is posted. */
async function deposit(tx: Transaction, _: ChequeRecord, { accountId }: Move): Promise<Whereabouts> {
  const { _id: depositedAt, name: to } = await accountOf(tx, accountId, 'bank');
  return { depositedAt, to };
}

async function endorse(
  tx: Transaction,
  cheque: ChequeRecord,
  { date, endorsee }: Move,
): Promise<Whereabouts> {
  if (!endorsee) throw invalidField('partyId', 'Ciro edilecek cariyi seçiniz');
  if (endorsee.id === cheque.partyId)
    throw invalidField('partyId', 'Alındığı cariye ciro edilmez; iade edin');
  const payment = await addPayment(tx, {
    direction: 'out',
    partyId: endorsee.id,
    partyName: endorsee.name,
    date,
    amount: cheque.amount,
    foreign: null,
    method: cheque.kind,
    accountId: null,
    chequeId: cheque._id,
    note: `${nameOfCheque(cheque)} ciro edildi`,
  });
  await postOldestDueFirst(tx, payment, endorsee.roles);
  return { endorsementId: payment._id, to: endorsee.name };
}

async function recall(
  tx: Transaction,
  { endorsementId }: ChequeRecord,
  { date }: Move,
): Promise<Whereabouts> {
  if (endorsementId) await undoPayment(tx, endorsementId, { date, reason: 'Portföye geri alındı' });
  return {};
}

/** Nobody has been paid after all: an endorsee is owed again, and so is whoever the paper had settled with. */
async function giveBack(tx: Transaction, cheque: ChequeRecord, { action, date }: Move): Promise<Whereabouts> {
  const reversal = { date, reason: chequeStateName(cheque.kind, stateAfter(cheque, action)) };
  const kind = action === 'bounce' ? 'cheque-bounced' : 'cheque-returned';
  if (cheque.endorsementId) await undoPayment(tx, cheque.endorsementId, reversal, kind);
  await undoPayment(tx, cheque._id, reversal, kind);
  return {};
}

/** Takes back a `collect`, `pay` or `clear` that was entered by mistake. */
async function undo(tx: Transaction, cheque: ChequeRecord, { date }: Move): Promise<Whereabouts> {
  const earlier = cheque.history.at(-2);
  if (earlier?.state !== 'endorsed') {
    const entry = await lastEntryOf(tx, cheque._id, CASHING[cheque.direction]);
    if (!entry) throw new Error(`${nameOfCheque(cheque)} is taken back, but was never cashed`);
    await postOpposite(tx, entry, { date, reason: 'geri alındı' });
  }
  return { ...cheque.before, to: earlier?.to };
}

const stateAfter = ({ history, direction }: ChequeRecord, action: ChequeAction): ChequeState =>
  action === 'undo' ? (history.at(-2)?.state ?? FIRST_STATE[direction]) : STATE_AFTER[action];

function accountOf(
  reader: Reader,
  id: string | null | undefined,
  kind?: 'bank',
): Promise<MoneyAccountRecord> {
  return id ? chosenAccount(reader, id, { kind, currency: 'TRY' }) : defaultAccountOf(reader, 'bank');
}

async function saveMove(
  tx: Transaction,
  cheque: ChequeRecord,
  state: ChequeState,
  date: BusinessDate,
  whereabouts: Whereabouts,
): Promise<ChequeRecord> {
  const { to = null, depositedAt = null, endorsementId = null } = whereabouts;
  const moved = {
    ...cheque,
    state,
    depositedAt,
    endorsementId,
    before: { depositedAt: cheque.depositedAt, endorsementId: cheque.endorsementId },
    history: [...cheque.history, { state, date, to }],
  };
  await tx.db(Cheques).save(moved);
  tx.audit({
    action: `cheque.${state}`,
    recordId: cheque._id,
    summary: `${cheque.partyName}, ${nameOfCheque(cheque)}: ${chequeStateName(cheque.kind, state)}${to ? ` (${to})` : ''}`,
  });
  return moved;
}

function wrongState(cheque: ChequeRecord): Error {
  const detail = `${nameOfCheque(cheque)} "${chequeStateName(cheque.kind, cheque.state)}" durumunda; bu işlem yapılamaz`;
  return conflict('cheque/wrong-state', detail);
}

function checkAfterLastMove({ history }: ChequeRecord, date: BusinessDate): void {
  const last = history.at(-1)?.date ?? date;
  if (date < last)
    throw conflict(
      'cheque/too-early',
      `Tarih, ${formatDate(last)} tarihli son hareketten önce olamaz`,
      'date',
    );
}

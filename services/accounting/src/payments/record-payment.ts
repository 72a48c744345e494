import {
  ChequeKind,
  MoneyAccountKind,
  PAYMENT_DIRECTION_NAMES,
  PaymentRecorded,
  type Party,
  type Payment,
  type PaymentDirection,
  type PaymentInput,
} from '@ta/contracts';
import { formatMoney, money, searchWords } from '@ta/domain';
import {
  invalidField,
  newId,
  nullIfUnreachable,
  type Context,
  type Reader,
  type Transaction,
} from '@ta/service-kit';
import { addCheque } from '../cheques/add-cheque';
import { typedInLira } from '../currency/exchange';
import { chooseRate } from '../currency/rate.model';
import { nextNumber } from '../ledger/next-number';
import {
  chosenAccount,
  defaultAccountOf,
  type MoneyAccountRecord,
} from '../money-accounts/money-account.model';
import { getParty } from '../parties/party-copies';
import { checkMonthOpen } from '../periods/period-lock.model';
import { findChoices, postOldestDueFirst, postToChoices } from './allocate-payment';
import {
  Payments,
  PaymentTotals,
  presentPayment,
  summarisePayment,
  type PaymentRecord,
} from './payment.model';

const PREFIXES: Record<PaymentDirection, string> = { in: 'THS', out: 'ODM' };

export async function recordPayment(ctx: Context, input: PaymentInput): Promise<Payment> {
  // An invoice issued a moment ago must be among the open items. If sales is down, it uses the credit later.
  const [party] = await Promise.all([getParty(ctx, input.partyId), nullIfUnreachable(ctx.catchUp('sales'))]);

  return ctx.command((tx) => enterPayment(tx, input, party));
}

export async function enterPayment(
  tx: Transaction,
  input: PaymentInput,
  party: Pick<Party, 'name' | 'roles'>,
): Promise<Payment> {
  const { direction, partyId, date, cheque, allocations, note = null } = input;
  await checkMonthOpen(tx, date);
  const account = await findAccount(tx, input);
  const facts = {
    direction,
    partyId,
    partyName: party.name,
    date,
    note,
    method: input.method ?? account?.kind ?? 'cash',
    accountId: account?._id ?? null,
    ...(await amountsOf(tx, input, account)),
  };
  const choices = allocations && (await findChoices(tx, facts, allocations));

  const id = newId();
  const kind = ChequeKind.safeParse(input.method).data;
  if (kind && cheque) await addCheque(tx, { ...facts, _id: id }, kind, cheque);
  const payment = await addPayment(tx, { ...facts, chequeId: kind ? id : null }, id);
  if (choices) await postToChoices(tx, payment, { roles: party.roles, choices });
  else await postOldestDueFirst(tx, payment, party.roles);
  return presentPayment(tx, payment);
}

/** A cheque or a note has its own details instead of a money account. */
async function findAccount(
  reader: Reader,
  { method, accountId, currency, cheque }: PaymentInput,
): Promise<MoneyAccountRecord | null> {
  if (ChequeKind.safeParse(method).success) {
    if (!cheque) throw invalidField('cheque', 'Çekin ya da senedin numarası ve vadesi gereklidir');
    if (accountId)
      throw invalidField('accountId', 'Hesap, çek ya da senet tahsil edilirken veya ödenirken seçilir');
    if (currency && currency !== 'TRY')
      throw invalidField('currency', 'Çek ve senet yalnızca Türk lirasıyla girilir');
    return null;
  }
  if (cheque)
    throw invalidField(
      'cheque',
      'Çek ve senet bilgileri yalnızca çekle ya da senetle yapılan işlemde girilir',
    );
  const kind = MoneyAccountKind.safeParse(method).data;
  return accountId
    ? chosenAccount(reader, accountId, { kind, currency })
    : defaultAccountOf(reader, kind ?? 'cash');
}

async function amountsOf(
  reader: Reader,
  input: PaymentInput,
  account: MoneyAccountRecord | null,
): Promise<Pick<PaymentRecord, 'amount' | 'foreign'>> {
  const { currency = account?.currency ?? 'TRY', date, exchangeRate } = input;
  const amount = money.parse(input.amount);
  if (currency === 'TRY') {
    if (exchangeRate) throw invalidField('exchangeRate', 'Kur yalnızca dövizli işlemde girilir');
    return { amount, foreign: null };
  }
  const rate = await chooseRate(reader, currency, date, exchangeRate);
  return { amount: typedInLira(amount, rate), foreign: { currency, amount, rate } };
}

/** Numbers, stores and announces a payment. The caller posts it. */
export async function addPayment(
  tx: Transaction,
  facts: Omit<PaymentRecord, '_id' | 'number' | 'reversal' | 'words' | 'createdAt'>,
  _id: string = newId(),
): Promise<PaymentRecord> {
  const { direction, date, partyName, note } = facts;
  const number = await nextNumber(tx, PREFIXES[direction], date);
  const words = searchWords(number, partyName, note);
  const payment = { ...facts, _id, number, reversal: null, words, createdAt: tx.now };
  await tx.db(Payments).insert(payment);
  await PaymentTotals.add(tx, [payment]);

  const summary = summarisePayment(payment);
  tx.emit(PaymentRecorded, summary);
  tx.audit({
    action: 'payment.recorded',
    recordId: payment._id,
    summary: `${PAYMENT_DIRECTION_NAMES[direction]} kaydedildi: ${partyName}, ${formatMoney(summary.amount)}`,
  });
  return payment;
}

import {
  ProjectExpenseRecorded,
  ProjectExpenseReversed,
  type Expense,
  type ExpenseInput,
  type MoneyReversal,
} from '@ta/contracts';
import {
  divideHalfUp,
  EXPENSE_ACCOUNTS,
  formatDate,
  formatMoney,
  formatPercent,
  HUNDRED_PERCENT,
  money,
  percent,
  searchWords,
  vatRatesOn,
} from '@ta/domain';
import {
  checkProjectTag,
  invalidField,
  newId,
  type Context,
  type Reader,
  type Transaction,
} from '@ta/service-kit';
import { accountsByCode, type AccountRecord } from '../chart/account.model';
import { ACCOUNT, mainAccountOf } from '../chart/codes';
import { nextNumber } from '../ledger/next-number';
import { postEntry } from '../ledger/post-entry';
import { chosenAccount, defaultAccountOf } from '../money-accounts/money-account.model';
import { reverseRecord } from '../money-accounts/reverse';
import { checkMonthOpen } from '../periods/period-lock.model';
import { Expenses, presentExpense, type ExpenseRecord } from './expense.model';

export async function recordExpense(ctx: Context, input: ExpenseInput): Promise<Expense> {
  await checkProjectTag(ctx, input.projectId ?? null);
  return ctx.command((tx) => enterExpense(tx, input));
}

export async function enterExpense(tx: Transaction, input: ExpenseInput): Promise<Expense> {
  const { date, description, accountId, receiptNumber = null, projectId = null } = input;
  const [amount, vatRate] = [money.parse(input.amount), percent.parse(input.vatRate)];
  const rates = vatRatesOn(date);
  if (!rates.includes(percent.format(vatRate))) {
    throw invalidField(
      'vatRate',
      `${formatDate(date)} tarihinde geçerli KDV oranları: ${rates.map(formatPercent).join(', ')}`,
    );
  }
  const net = divideHalfUp(amount * HUNDRED_PERCENT, HUNDRED_PERCENT + vatRate);

  await checkMonthOpen(tx, date);
  const charged = await findExpenseAccount(tx, input.expenseAccount ?? ACCOUNT.generalExpenses);
  const paying = accountId
    ? await chosenAccount(tx, accountId, { currency: 'TRY' })
    : await defaultAccountOf(tx, 'cash');
  const number = await nextNumber(tx, 'MSR', date);
  const expense: ExpenseRecord = {
    _id: newId(),
    number,
    date,
    description,
    amount,
    vat: amount - net,
    vatRate,
    expenseAccount: charged.code,
    expenseAccountName: charged.name,
    accountId: paying._id,
    accountName: paying.name,
    receiptNumber,
    projectId,
    reversal: null,
    words: searchWords(number, description, receiptNumber),
  };
  await tx.db(Expenses).insert(expense);
  await postEntry(tx, {
    kind: 'expense',
    date,
    description: receiptNumber ? `${description} (${receiptNumber})` : description,
    source: { type: 'expense', id: expense._id, number },
    partyId: null,
    lines: [
      { account: charged.code, amount: net, vatRate },
      { account: ACCOUNT.inputVat, amount: expense.vat, vatRate },
      { account: paying.code, amount: -amount },
    ],
  });
  if (projectId)
    tx.emit(ProjectExpenseRecorded, {
      id: expense._id,
      projectId,
      number,
      date,
      description,
      net: money.format(net),
    });
  tx.audit({
    action: 'expense.recorded',
    recordId: expense._id,
    summary: `Masraf kaydedildi: ${description}, ${formatMoney(money.format(amount))}`,
  });
  return presentExpense(expense);
}

export async function reverseExpense(tx: Transaction, id: string, reversal: MoneyReversal): Promise<Expense> {
  const expense = await tx.db(Expenses).get(id, 'Masraf');
  await reverseRecord(tx, expense, 'expense', reversal);
  await tx.db(Expenses).update({ _id: id }, { $set: { reversal } });
  if (expense.projectId) tx.emit(ProjectExpenseReversed, { id });
  tx.audit({
    action: 'expense.reversed',
    recordId: id,
    summary: `${expense.number} iptal edildi: ${reversal.reason}`,
  });
  return presentExpense({ ...expense, reversal });
}

async function findExpenseAccount(reader: Reader, code: string): Promise<AccountRecord> {
  const account = (await accountsByCode(reader, [code])).get(code);
  if (account && EXPENSE_ACCOUNTS.some((each) => each.code === mainAccountOf(code))) return account;
  throw invalidField('expenseAccount', `${code}, masraf yazılabilecek bir hesap değil`);
}

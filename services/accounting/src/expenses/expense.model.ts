import type { Expense, MoneyReversal } from '@ta/contracts';
import { money, percent, type Money } from '@ta/domain';
import { defineModel, field, type RecordOf } from '@ta/service-kit';

export const Expenses = defineModel(
  'expenses',
  {
    number: field.text(),
    date: field.text(),
    description: field.text(),
    amount: field.scaled(),
    vat: field.scaled(),
    vatRate: field.scaled(percent),
    expenseAccount: field.text(),
    expenseAccountName: field.text(),
    accountId: field.text(),
    accountName: field.text(),
    receiptNumber: field.nullable(field.text()),
    projectId: field.nullable(field.text()),
    reversal: field.json<MoneyReversal | null>(),
    words: field.list(field.text()),
  },
  [[{ date: 1, _id: 1 }], [{ amount: 1, _id: 1 }], [{ words: 1 }]],
);

export type ExpenseRecord = RecordOf<typeof Expenses>;

export function presentSums({
  amount,
  vat,
}: {
  amount: Money;
  vat: Money;
}): Pick<Expense, 'net' | 'vat' | 'amount'> {
  return { net: money.format(amount - vat), vat: money.format(vat), amount: money.format(amount) };
}

export function presentExpense(expense: ExpenseRecord): Expense {
  const { _id: id, number, date, description, receiptNumber, projectId, reversal } = expense;
  const { expenseAccount, expenseAccountName, accountId, accountName } = expense;
  const accounts = { expenseAccount, expenseAccountName, accountId, accountName };
  const figures = { ...presentSums(expense), vatRate: percent.format(expense.vatRate) };
  return { id, number, date, description, receiptNumber, projectId, reversal, ...accounts, ...figures };
}

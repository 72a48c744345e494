import * as z from 'zod';
import { defineEvent } from '../kit/events';
import {
  ById,
  DateInput,
  Decimal,
  Id,
  optional,
  PercentInput,
  PositiveMoneyInput,
  text,
} from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAY_SEE_BOOKS, PeriodQuery } from './ledger';
import { MAY_CORRECT_MONEY, MAY_MOVE_MONEY, MoneyReversal, MoneyReversalInput } from './money-accounts';

export const ExpenseInput = z.strictObject({
  date: DateInput,
  description: text(200, 'Açıklama gereklidir'),
  /** In lira, KDV included, as on the receipt. */
  amount: PositiveMoneyInput,
  vatRate: PercentInput,
  /** One of the expense accounts, or a sub-account of one; 770 unless given. */
  expenseAccount: optional(text(20)),
  /** The lira account that paid it; the default cash box unless given. */
  accountId: optional(Id),
  receiptNumber: optional(text(50)),
  /** The project whose cost it is. */
  projectId: optional(Id),
});
export type ExpenseInput = z.infer<typeof ExpenseInput>;

const ExpenseSums = z.object({ net: Decimal, vat: Decimal, amount: Decimal });

export const Expense = ExpenseSums.extend({
  id: z.string(),
  number: z.string(),
  date: z.string(),
  description: z.string(),
  vatRate: Decimal,
  expenseAccount: z.string(),
  expenseAccountName: z.string(),
  accountId: z.string(),
  accountName: z.string(),
  receiptNumber: z.string().nullable(),
  projectId: z.string().nullish(),
  reversal: MoneyReversal.nullable(),
}).meta({ id: 'Expense' });
export type Expense = z.infer<typeof Expense>;

export const expensesApi = defineApi('accounting', {
  createExpense: {
    method: 'POST',
    path: '/expenses',
    summary: 'Records an expense that was paid on the spot and needs no party',
    access: MAY_MOVE_MONEY,
    body: ExpenseInput,
    reply: Expense,
    status: 201,
  },
  listExpenses: {
    method: 'GET',
    path: '/expenses',
    summary: 'Lists expenses; `q` searches numbers and description. The totals leave out reversed ones',
    access: MAY_SEE_BOOKS,
    query: listQuery(['date', 'amount'], '-date').extend(PeriodQuery.shape),
    reply: pageOf(Expense).extend({ totals: ExpenseSums }),
  },
  getExpense: {
    method: 'GET',
    path: '/expenses/:id',
    summary: 'One expense',
    access: MAY_SEE_BOOKS,
    params: ById,
    reply: Expense,
  },
  reverseExpense: {
    method: 'POST',
    path: '/expenses/:id/reverse',
    summary: 'Takes an expense back by an opposite entry',
    access: MAY_CORRECT_MONEY,
    params: ById,
    body: MoneyReversalInput,
    reply: Expense,
  },
});

/** Only an expense with a project is announced: no other service needs the rest. */
export const ProjectExpenseRecorded = defineEvent(
  'accounting',
  'project-expense.recorded',
  Expense.pick({ id: true, number: true, date: true, description: true, net: true }).extend({
    projectId: z.string(),
  }),
);
export const ProjectExpenseReversed = defineEvent(
  'accounting',
  'project-expense.reversed',
  Expense.pick({ id: true }),
);

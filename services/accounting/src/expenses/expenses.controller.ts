import { Controller } from '@nestjs/common';
import { expensesApi as api, type Expense, type Input, type Reply } from '@ta/contracts';
import { Handles, listPage, searchFilter, type Context } from '@ta/service-kit';
import { Expenses, presentExpense, presentSums } from './expense.model';
import { recordExpense, reverseExpense } from './record-expense';

@Controller()
export class ExpensesController {
  @Handles(api.createExpense)
  create(ctx: Context, { body }: Input<typeof api.createExpense>): Promise<Expense> {
    return recordExpense(ctx, body);
  }

  @Handles(api.listExpenses)
  async list(
    ctx: Context,
    { query }: Input<typeof api.listExpenses>,
  ): Promise<Reply<typeof api.listExpenses>> {
    const { q, from = '', to = '9' } = query;
    const filter = { ...searchFilter(q), date: { $gte: from, $lte: to } };
    const [page, sums] = await Promise.all([
      listPage(
        ctx.db(Expenses),
        { query, filter, sorts: { date: 'date', amount: 'amount' } },
        presentExpense,
      ),
      ctx.db(Expenses).sum({ ...filter, reversal: null }, { amount: 'amount', vat: 'vat' }),
    ]);
    return { ...page, totals: presentSums(sums) };
  }

  @Handles(api.getExpense)
  async get(ctx: Context, { params }: Input<typeof api.getExpense>): Promise<Expense> {
    return presentExpense(await ctx.db(Expenses).get(params.id, 'Masraf'));
  }

  @Handles(api.reverseExpense)
  reverse(ctx: Context, { params, body }: Input<typeof api.reverseExpense>): Promise<Expense> {
    return ctx.command((tx) => reverseExpense(tx, params.id, body));
  }
}

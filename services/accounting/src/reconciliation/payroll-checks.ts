import { payrollBooksApi, type ReconciliationCheck, type Reply } from '@ta/contracts';
import { money, type BusinessDate } from '@ta/domain';
import { nullIfUnreachable, type Context, type Reader } from '@ta/service-kit';
import { under } from '../chart/codes';
import { during, Lines } from '../ledger/ledger.model';
import { balanceOf, SIDES } from '../ledger/turnover';
import { PAYROLL_ACCOUNT } from '../postings/payroll-postings';
import { compare, unanswered } from './check';

type PayrollFigures = Reply<typeof payrollBooksApi.getPayrollFigures>;

const CHECKS = [
  { name: 'payroll-wages', figure: 'unpaid', account: PAYROLL_ACCOUNT.wages, side: -1n },
  { name: 'payroll-taxes', figure: 'taxes', account: PAYROLL_ACCOUNT.taxes, side: -1n },
  { name: 'payroll-premiums', figure: 'premiums', account: PAYROLL_ACCOUNT.premiums, side: -1n },
  { name: 'staff-advances', figure: 'advances', account: PAYROLL_ACCOUNT.advances, side: 1n },
] as const;

/** Gets personnel's own figures, then brings the books at least as far. Null if it does not answer. */
export async function askPersonnel(ctx: Context, date: BusinessDate): Promise<PayrollFigures | null> {
  const figures = await nullIfUnreachable(ctx.call(payrollBooksApi.getPayrollFigures, { query: { date } }));
  await nullIfUnreachable(ctx.catchUp('personnel'));
  return figures;
}

/** Only the lines that personnel caused count: 360 also holds KDV, and taxes and premiums are paid by hand. */
export async function checkPayroll(
  reader: Reader,
  date: BusinessDate,
  figures: PayrollFigures | null,
): Promise<ReconciliationCheck[]> {
  if (!figures) return CHECKS.map(({ name }) => unanswered(name, 'personnel'));
  const caused = {
    'cause.producer': 'personnel',
    'cause.seq': { $lte: figures.head },
    ...during({ to: date }),
  };
  const checks: ReconciliationCheck[] = [];
  for (const { name, figure, account, side } of CHECKS) {
    const booked = balanceOf(await reader.db(Lines).sum({ account: under(account), ...caused }, SIDES));
    checks.push(compare(name, money.parse(figures[figure]), side * booked));
  }
  return checks;
}

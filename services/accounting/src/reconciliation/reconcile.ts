import { CHECK_TITLES, type Reconciliation } from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import { conflict, type Context } from '@ta/service-kit';
import { askOwners } from './ask-owners';
import { blameDocuments } from './blame-documents';
import { blameValues } from './blame-values';
import { checkCheques } from './cheque-check';
import { checkInvoices } from './invoice-checks';
import { checkLedger } from './ledger-checks';
import { askPersonnel, checkPayroll } from './payroll-checks';
import { checkSeals } from './seal-check';
import { checkStatements } from './statement-checks';
import { checkStock } from './stock-checks';
import { checkStreams } from './stream-check';

const ORDER = Object.keys(CHECK_TITLES);

export async function reconcile(ctx: Context, date: BusinessDate): Promise<Reconciliation> {
  const [owners, payroll] = await Promise.all([askOwners(ctx, date), askPersonnel(ctx, date)]);
  const checks = await ctx.snapshot(async (reader) => [
    ...(await checkLedger(reader, date)),
    ...(await checkInvoices(reader, date, owners.invoices)),
    ...(await checkStock(reader, date, owners)),
    ...(await checkCheques(reader, date)),
    ...(await checkStatements(reader)),
    ...(await checkPayroll(reader, date, payroll)),
    await checkSeals(reader),
    checkStreams(owners.streams),
  ]);
  checks.sort((a, b) => ORDER.indexOf(a.name) - ORDER.indexOf(b.name));
  const blamed = await Promise.all(checks.map((check) => blameValues(ctx, check, date)));
  return {
    ok: checks.every((check) => check.ok),
    checks: owners.invoices ? await blameDocuments(ctx, blamed, date, owners.invoices.head) : blamed,
  };
}

/** Refuses to close a period, named in Turkish, while an invariant is broken on its last day. */
export async function checkBooksAgree(ctx: Context, date: BusinessDate, period: string): Promise<void> {
  const failed = (await reconcile(ctx, date)).checks.filter((check) => !check.ok);
  if (failed.length === 0) return;
  const titles = failed.map(({ title }) => `“${title}”`).join(', ');
  throw conflict('period/checks-failed', `${period} kapatılamadı. Geçmeyen denetimler: ${titles}`);
}

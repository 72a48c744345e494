import { Controller } from '@nestjs/common';
import {
  CHECK_TITLES,
  reconciliationApi as api,
  type Input,
  type Reconciliation,
  type ReconciliationCheck,
} from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { askOwners, settleStreams } from './ask-owners';
import { checkCheques } from './cheque-check';
import { checkInvoices } from './invoice-checks';
import { checkLedger } from './ledger-checks';
import { checkStock } from './stock-checks';
import { checkStreams } from './stream-check';

/** The last day that a document can be dated. */
const ALL_TIME = '2099-12-31';
const ORDER = Object.keys(CHECK_TITLES);

@Controller()
export class ReconciliationController {
  @Handles(api.getReconciliation)
  async reconcile(ctx: Context, { query }: Input<typeof api.getReconciliation>): Promise<Reconciliation> {
    const { date = ALL_TIME } = query;
    const owners = await askOwners(ctx, date);
    const checks = await ctx.snapshot(async (reader) => [
      ...(await checkLedger(reader, date)),
      ...(await checkInvoices(reader, date, owners.invoices)),
      ...(await checkStock(reader, date, owners)),
      ...(await checkCheques(reader, date)),
      checkStreams(owners.streams),
    ]);
    checks.sort((a, b) => ORDER.indexOf(a.name) - ORDER.indexOf(b.name));
    return { ok: checks.every((check) => check.ok), checks };
  }

  @Handles(api.retryParkedEvents)
  async retry(ctx: Context): Promise<ReconciliationCheck> {
    const check = checkStreams(await settleStreams(ctx, { retryParked: true }));
    return ctx.command((tx) => {
      tx.audit({
        action: 'streams.retried',
        recordId: ctx.companyId,
        summary: 'Takılan kayıtlar yeniden denendi',
      });
      return Promise.resolve(check);
    });
  }
}

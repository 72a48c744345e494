import { Controller } from '@nestjs/common';
import {
  reconciliationApi as api,
  type Input,
  type Reconciliation,
  type ReconciliationCheck,
} from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { settleStreams } from './ask-owners';
import { reconcile } from './reconcile';
import { checkStreams } from './stream-check';

/** The last day that a document can be dated. */
const ALL_TIME = '2099-12-31';

@Controller()
export class ReconciliationController {
  @Handles(api.getReconciliation)
  reconcile(ctx: Context, { query }: Input<typeof api.getReconciliation>): Promise<Reconciliation> {
    return reconcile(ctx, query.date ?? ALL_TIME);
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

import { issuingApi } from '@ta/contracts';
import type { Context, Job } from '@ta/service-kit';
import * as z from 'zod';
import { Holds } from './hold.model';

const milliseconds = z.coerce.number().int().positive();

export const HoldSettings = z.object({
  TA_HOLD_CHECK_INTERVAL_MS: milliseconds.default(15_000),
  TA_HOLD_CHECK_AGE_MS: milliseconds.default(60_000),
});

const PAGE_SIZE = 200;

/**
 * A hold never expires by the clock, since its invoice may have been issued after all. Sales is asked
 * instead, and the event that it announces, "issued" or "abandoned", is what ends the hold.
 */
export const settleOldHolds: Job = {
  name: 'settle-old-holds',
  intervalMs: (ctx) => ctx.settings(HoldSettings).TA_HOLD_CHECK_INTERVAL_MS,
  async run(ctx: Context, stopping: AbortSignal): Promise<void> {
    const heldBefore = new Date(ctx.now().getTime() - ctx.settings(HoldSettings).TA_HOLD_CHECK_AGE_MS);
    for (let after: string | undefined = ''; after !== undefined;) {
      const holds = await ctx.runtime
        .acrossCompanies(Holds)
        .find({ _id: { $gt: after }, heldAt: { $lt: heldBefore } }, { sort: { _id: 1 }, limit: PAGE_SIZE });
      for (const { companyId, attemptId } of holds) {
        if (stopping.aborted) return;
        const company = ctx.forCompany(companyId);
        try {
          await company.call(issuingApi.settleAttempt, { params: { attemptId } });
          await company.catchUp('sales');
        } catch (error) {
          // One hold that cannot be settled must not keep the others' goods tied up.
          company.log.warn({ err: error, attemptId }, 'An old hold could not be settled yet');
        }
      }
      after = holds[PAGE_SIZE - 1]?._id;
    }
  },
};

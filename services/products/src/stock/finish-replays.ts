import type { Reply, stockApi } from '@ta/contracts';
import type { Context, Job, Reader } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { labelOf } from '../warehouses/levels';
import { dayOf } from './move.model';
import { Recosts, RecostSettings, replaySome } from './replay';

let hasMoreToDo = false;

/** Carries on the replays that did not fit in the write that began them: one chunk for each company in turn. */
export const finishReplays: Job = {
  name: 'finish-replays',
  intervalMs: (ctx) => (hasMoreToDo ? 0 : ctx.settings(RecostSettings).TA_RECOST_INTERVAL_MS),
  followsWrites: true,
  async run(ctx: Context, stopping: AbortSignal): Promise<void> {
    hasMoreToDo = false;
    const waiting = await ctx.runtime
      .acrossCompanies(Recosts)
      .aggregate<{ _id: string }>([{ $group: { _id: '$companyId' } }]);
    for (const { _id: companyId } of waiting) {
      if (stopping.aborted) return;
      try {
        await ctx.forCompany(companyId).write(replaySome);
        hasMoreToDo = true;
      } catch (error) {
        // One company's trouble must not keep the others' costs provisional.
        ctx.forCompany(companyId).log.warn({ err: error }, 'Costs could not be replayed yet');
      }
    }
  },
};

const MAX_LISTED = 50;

export async function listRecosts(reader: Reader): Promise<Reply<typeof stockApi.listRecosts>> {
  const waiting = await reader.db(Recosts).find({}, { sort: { from: 1 } });
  const listed = waiting.slice(0, MAX_LISTED);
  const items = await reader.db(Items).mapByIds(listed.map(({ _id }) => _id));
  const labelled = listed.flatMap(({ _id, from }) => {
    const item = items.get(_id);
    return item ? { ...labelOf(item), reached: dayOf(from) } : [];
  });
  return { items: labelled, total: waiting.length };
}

import type { KitApi, Reply, ServiceName } from '@ta/contracts';
import type { Context } from '../context';
import { Cursors } from './cursors';
import { Guards } from './outbox';

const MAX_LISTED_PARKED = 100;

/** Positions are dense, so a producer's total less a consumer's total is that consumer's lag. */
export async function reportProgress(ctx: Context): Promise<Reply<KitApi['reportProgress']>> {
  const cursors = ctx.runtime.acrossCompanies(Cursors);
  const isParked = { parked: { $ne: null } };
  const [[heads], applied, parked, parkedCount] = await Promise.all([
    ctx.db(Guards).aggregate<{ total: number }>([{ $group: { _id: null, total: { $sum: '$head' } } }]),
    cursors.aggregate<{ _id: ServiceName; total: number }>([
      { $group: { _id: '$producer', total: { $sum: '$applied' } } },
    ]),
    cursors.find(isParked, { sort: { _id: 1 }, limit: MAX_LISTED_PARKED }),
    cursors.count(isParked),
  ]);
  return {
    announced: heads?.total ?? 0,
    follows: ctx.runtime.consumer.producers.map((producer) => ({
      producer,
      applied: applied.find(({ _id }) => _id === producer)?.total ?? 0,
    })),
    parked: parked.flatMap(({ companyId, producer, parked: event }) =>
      event ? { companyId, producer, ...event } : [],
    ),
    parkedCount,
  };
}

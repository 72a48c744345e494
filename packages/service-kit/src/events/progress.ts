import { kitApiOf, type KitApi, type Reply, type ServiceName } from '@ta/contracts';
import type { Context } from '../context';
import { withinPatience } from '../patience';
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

const LAG_PATIENCE_MS = 4000;

/**
 * Counted against each producer's outbox, not against Kafka's offsets, which know nothing of an event
 * that was never published or whose stream is parked. Null where one side does not answer.
 */
export async function readLag(
  ctx: Context,
): Promise<{ lag: { producer: ServiceName; events: number | null }[]; parkedCount: number | null }> {
  // Its own first, so that the producers' totals cannot be the older ones.
  const own = await withinPatience(reportProgress(ctx), LAG_PATIENCE_MS);
  const lag = await Promise.all(
    ctx.runtime.consumer.producers.map(async (producer) => {
      const applied = own?.follows.find((each) => each.producer === producer)?.applied;
      const theirs = await withinPatience(ctx.call(kitApiOf(producer).reportProgress, {}), LAG_PATIENCE_MS);
      return { producer, events: theirs && applied !== undefined ? theirs.announced - applied : null };
    }),
  );
  return { lag, parkedCount: own?.parkedCount ?? null };
}

import type { Context, Transaction } from '../context';
import { nullIfUnreachable } from '../http/refusals';
import { Cursors, readCursor } from './cursors';
import { readFeed } from './feed';

/**
 * Empties what the service has made of a company's events, and follows every feed again from its start. Both
 * commit together, so an interrupted rebuild carries on like any backlog. `empty` must undo every subscription.
 */
export async function rebuildFromFeeds(
  ctx: Context,
  empty: (tx: Transaction) => Promise<void>,
): Promise<void> {
  await ctx.command(async (tx) => {
    await empty(tx);
    await tx.db(Cursors).delete({});
    return { ok: true };
  });
  await ctx.freshen(...ctx.runtime.consumer.producers);
}

/** How many of the company's events are not applied yet; null if a producer is down. It waits for none of them. */
export async function readBacklog(ctx: Context): Promise<{ pending: number | null; isStuck: boolean }> {
  const streams = await Promise.all(
    ctx.runtime.consumer.producers.map(async (producer) => {
      const query = { after: Number.MAX_SAFE_INTEGER };
      const feed = await nullIfUnreachable(readFeed(ctx, producer, query));
      const { applied, parked } = await readCursor(ctx, producer);
      return { pending: feed && Math.max(feed.head - applied, 0), parked };
    }),
  );
  return {
    pending: streams.reduce<number | null>(
      (total, { pending }) => (total === null || pending === null ? null : total + pending),
      0,
    ),
    isStuck: streams.some(({ parked }) => parked !== null),
  };
}

import { kitApiOf, type ServiceName } from '@ta/contracts';
import type { Context } from '../context';
import { unavailable } from '../http/refusals';
import type { Runtime } from '../runtime';
import { headOf, readOutbox } from './outbox';
import type { Feed, FeedPage, FeedQuery } from './transports/transport';

/** The producer's side: its events after a position. */
export async function serveFeed(ctx: Context, { after, settle }: FeedQuery): Promise<FeedPage> {
  const { definition, consumer } = ctx.runtime;
  // One level only: services follow each other in circles.
  if (settle && definition.answers) await consumer.freshen(ctx, definition.answers, { settle: false });
  const head = await headOf(ctx);
  return { head, events: head > after ? await readOutbox(ctx, after) : [] };
}

/** A producer's feed for consumers in its own process. It fails as a call does, so that its trouble never parks their event. */
export function localFeedOf(runtime: Runtime): Feed {
  return async ({ companyId, actor, requestId, timeZone }, query) => {
    const ctx = runtime.contextOf({ companyId, actor, requestId, timeZone });
    try {
      await runtime.setUpCompany(ctx);
      return await serveFeed(ctx, query);
    } catch (error) {
      ctx.log.warn({ err: error }, 'The feed could not be read');
      throw unavailable();
    }
  };
}

/** The consumer's side. A screen may ask several feeds for news, and HTTP would be most of the cost of each. */
export function readFeed(
  ctx: Context,
  producer: ServiceName,
  { after, settle }: FeedQuery,
): Promise<FeedPage> {
  const local = ctx.runtime.transport.localFeeds?.get(producer);
  if (local) return local(ctx.origin, { after, settle });
  return ctx.call(kitApiOf(producer).readFeed, { query: { after, settle: settle ? 'true' : 'false' } });
}

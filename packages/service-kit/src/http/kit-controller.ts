import { Controller, type Type } from '@nestjs/common';
import { kitApiOf, type Input, type KitApi, type Reply } from '@ta/contracts';
import type { Context } from '../context';
import { latestVersion } from '../data/migrations';
import { serveFeed } from '../events/feed';
import { headsSince } from '../events/outbox';
import { reportProgress } from '../events/progress';
import type { ServiceDefinition } from '../runtime';
import { Handles, routesOf } from './handles';
import { describeRoutes } from './openapi';

/** The internal routes that every service has: its feed, its streams, its description and its readiness. */
export function createKitController({ name, controllers, migrations = [] }: ServiceDefinition): Type {
  const api = kitApiOf(name);

  @Controller()
  class KitController {
    @Handles(api.readFeed)
    readFeed(ctx: Context, { query }: Input<KitApi['readFeed']>): Promise<Reply<KitApi['readFeed']>> {
      return serveFeed(ctx, query);
    }

    @Handles(api.listHeads)
    async listHeads(
      ctx: Context,
      { query }: Input<KitApi['listHeads']>,
    ): Promise<Reply<KitApi['listHeads']>> {
      const at = new Date().toISOString();
      const heads = await headsSince(ctx, query.since ? new Date(query.since) : undefined);
      return { at, heads, epoch: ctx.runtime.epoch };
    }

    @Handles(api.settleStreams)
    async settleStreams(
      ctx: Context,
      { body }: Input<KitApi['settleStreams']>,
    ): Promise<Reply<KitApi['settleStreams']>> {
      return { streams: await ctx.runtime.consumer.settle(ctx, body) };
    }

    @Handles(api.reportProgress)
    reportProgress(ctx: Context): Promise<Reply<KitApi['reportProgress']>> {
      return reportProgress(ctx);
    }

    @Handles(api.describeApi)
    describeApi(): Promise<Reply<KitApi['describeApi']>> {
      return Promise.resolve(describeRoutes(controllers.flatMap(routesOf)));
    }

    @Handles(api.checkReady)
    async checkReady(ctx: Context): Promise<Reply<KitApi['checkReady']>> {
      await ctx.runtime.database.raw.command({ ping: 1 });
      return { schemaVersion: latestVersion(migrations) };
    }
  }
  return KitController;
}

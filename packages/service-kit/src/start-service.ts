import { createDataController } from './company-data/data-controller';
import { Counters } from './data/counters';
import { readDataState } from './data/data-state';
import { Database } from './data/database';
import { migrate } from './data/migrations';
import { Cursors } from './events/cursors';
import { localFeedOf } from './events/feed';
import { Guards, Outbox } from './events/outbox';
import { createAccessGuard } from './http/access-guard';
import { createHttpApp, listen } from './http/http-app';
import { createKitController } from './http/kit-controller';
import { Throttles } from './http/throttle';
import { startJobs } from './jobs';
import { Runtime, type Job, type ServiceDefinition, type ServiceOptions } from './runtime';
import { readSettings, Settings } from './settings';
import { IdempotencyRecords } from './writing/idempotency';

const KIT_MODELS = [Guards, Outbox, Cursors, IdempotencyRecords, Counters, Throttles];

const sweepFeeds: Job = {
  name: 'sweep-feeds',
  intervalMs: (ctx) => ctx.runtime.settings.TA_SWEEP_INTERVAL_MS,
  run: (ctx) => ctx.runtime.consumer.sweep(),
};

export interface RunningService {
  url: string;
  runtime: Runtime;
  /** Finishes the work in progress first. The transport is the caller's to close. */
  stop(): Promise<void>;
}

/** Migrates the service's database, serves its routes, follows its producers and enters it in the directory. */
export async function startService(
  definition: ServiceDefinition,
  options: ServiceOptions,
): Promise<RunningService> {
  const { name, controllers, models, copies = [], migrations = [], jobs = [] } = definition;
  const settings = readSettings(Settings, options.environment);
  const database = await Database.connect(name, settings);
  const cleanUps: (() => Promise<void> | void)[] = [() => database.close()];

  async function stop(): Promise<void> {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  }

  try {
    const runtime = new Runtime(definition, settings, database, options);
    cleanUps.push(
      () => runtime.peers.close(),
      () => runtime.relay.stop(),
      () => runtime.writer.idle(),
      () => runtime.consumer.stop(),
    );
    await migrate(database.raw, migrations);
    runtime.epoch = (await readDataState(database.raw)).epoch;
    await database.prepare([...KIT_MODELS, ...models, ...copies.map((copy) => copy.model)]);

    const app = await createHttpApp(
      { controllers: [...controllers, createKitController(definition), createDataController(definition)] },
      runtime.log,
      { onRequest: options.onRequest },
    );
    app.useGlobalGuards(createAccessGuard(runtime));
    let stopJobs: (() => Promise<void>) | undefined = undefined;
    // Together, or requests would go on arriving during a long job, to be cut off when the stop loses patience.
    cleanUps.push(async () => {
      await Promise.all([stopJobs?.(), app.close()]);
    });
    const url = await listen(app, options.address?.host ?? '127.0.0.1', options.address?.port ?? 0);
    options.directory[name] = url;
    const [feeds, feed] = [options.transport.localFeeds, localFeedOf(runtime)];
    feeds?.set(name, feed);
    cleanUps.push(() => {
      if (feeds?.get(name) === feed) feeds.delete(name);
    });

    await runtime.consumer.start();
    await runtime.relay.start();
    stopJobs = startJobs(runtime, [sweepFeeds, ...jobs]);
    return { url, runtime, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { kitApiOf, type ServiceName, type StreamState } from '@ta/contracts';
import type { Context } from '../context';
import type { Runtime } from '../runtime';
import { Turns } from '../writing/turns';
import { Cursors, readCursor } from './cursors';
import { readFeed } from './feed';
import { Pace } from './pace';
import { Stream } from './stream';
import type { Subscription } from './subscription';
import type { Announcement, Unsubscribe } from './transports/transport';

const OUTAGE_RETRY_MS = 2000;
const FRESHEN_PATIENCE_MS = 2000;
/** How far behind a stream may fall on purpose in a rush. Whoever needs its events sooner catches up. */
const PACE_MS = 200;
const UNHURRIED_PACE_MS = 500;
/** Long enough for a sale's events from all its services to arrive, and then share one commit. */
const UNHURRIED_DELAY_MS = 100;

/** Follows every producer that a service subscribes to, one stream per producer and company. */
export class Consumer {
  private readonly subscriptions: Map<ServiceName, Subscription[]>;
  private readonly streams = new Map<string, Stream>();
  private readonly paces = new Map<string, Pace>();
  private readonly turns = new Turns();
  private readonly retries = new Map<string, NodeJS.Timeout>();
  private readonly sweptAt = new Map<ServiceName, string>();
  private readonly epochs = new Map<ServiceName, string | undefined>();
  private readonly stopping = new AbortController();
  private unsubscribe: Unsubscribe | null = null;

  constructor(
    private readonly runtime: Runtime,
    subscriptions: readonly Subscription[],
  ) {
    this.subscriptions = Map.groupBy(subscriptions, (subscription) => subscription.producer);
  }

  get producers(): ServiceName[] {
    return [...this.subscriptions.keys()];
  }

  async start(): Promise<void> {
    if (this.producers.length === 0) return;
    // A restart often brings the fix, so parked events get another try.
    await this.runtime.database.raw
      .collection(Cursors.collection)
      .updateMany({ parked: { $ne: null } }, { $set: { parked: null } });
    this.unsubscribe = this.runtime.transport.subscribe(
      { group: this.runtime.name, producers: this.producers },
      (producer, announcement) => {
        // A broker outlives a restore, and still holds events that the restored data never had.
        const epoch = this.epochs.has(producer) ? this.epochs.get(producer) : this.runtime.epoch;
        if (announcement.epoch === epoch) this.receive(producer, announcement);
      },
    );
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.unsubscribe?.();
    await this.turns.idle();
    for (const timer of this.retries.values()) clearTimeout(timer);
  }

  /** Asks each producer who has news, which finds whatever the transport lost or this service slept through. */
  async sweep(): Promise<void> {
    const ctx = this.runtime.platformContext();
    for (const producer of this.producers) {
      try {
        const { at, heads, epoch } = await ctx.call(kitApiOf(producer).listHeads, {
          query: { since: this.sweptAt.get(producer) },
        });
        this.epochs.set(producer, epoch);
        for (const { companyId, head } of heads) this.receive(producer, { companyId, head, events: [] });
        this.sweptAt.set(producer, at);
      } catch (error) {
        this.runtime.log.debug({ err: error, producer }, 'A producer did not answer the sweep');
      }
    }
  }

  /** Returns the producer's head as it was when asked. */
  async catchUp(ctx: Context, producer: ServiceName, { settle = false } = {}): Promise<number> {
    const { applied } = await readCursor(ctx, producer);
    const { head, events } = await readFeed(ctx, producer, { after: applied, settle });
    if (head > applied) await this.follow(producer, { companyId: ctx.companyId, head, events }, applied);
    return head;
  }

  async freshen(ctx: Context, producers: readonly ServiceName[], { settle = true } = {}): Promise<void> {
    const patience = new AbortController();
    await Promise.race([
      Promise.allSettled(producers.map((producer) => this.catchUp(ctx, producer, { settle }))),
      sleep(FRESHEN_PATIENCE_MS, undefined, { signal: patience.signal }).catch(() => undefined),
    ]);
    patience.abort();
  }

  /** Waits for the company's events that have already arrived. It asks nobody. */
  async applyAnnounced(companyId: string): Promise<void> {
    for (const producer of this.producers) {
      const key = `${companyId}:${producer}`;
      const stream = this.streams.get(key);
      if (!stream?.hasNews()) continue;
      this.paceOf(producer, companyId).hurry();
      await this.turns.take(key, () => Promise.resolve());
    }
  }

  /** Catches up with every producer for one company, and reports where each stream stands. */
  async settle(ctx: Context, { retryParked = false } = {}): Promise<StreamState[]> {
    if (retryParked) {
      const ids = this.producers.map((producer) => `${ctx.companyId}:${producer}`);
      await ctx.write((tx) => tx.db(Cursors).update({ _id: { $in: ids } }, { $set: { parked: null } }));
    }
    return Promise.all(
      this.producers.map(async (producer) => {
        const head = await this.catchUp(ctx, producer);
        const { applied, parked } = await readCursor(ctx, producer);
        return { consumer: this.runtime.name, producer, applied, head: Math.max(head, applied), parked };
      }),
    );
  }

  /** Never waits for the work, so one company's backlog does not hold up those behind it on a partition. */
  private receive(producer: ServiceName, { companyId, head, events }: Announcement): void {
    const stream = this.streamOf(producer, companyId);
    stream.offer(head, events);
    const pace = this.paceOf(producer, companyId);
    if (!this.runtime.definition.isUnhurried) {
      pace.schedule(stream.hasNews() ? PACE_MS : UNHURRIED_PACE_MS, () =>
        this.startRound(producer, companyId),
      );
      return;
    }
    pace.schedule(UNHURRIED_PACE_MS, () => {
      for (const each of this.producers) {
        const { applied = 0, head = 0 } = this.streams.get(`${companyId}:${each}`) ?? {};
        if (applied < head) this.startRound(each, companyId);
      }
    });
  }

  /** An unhurried service takes all of a company's streams in one round. */
  private paceOf(producer: ServiceName, companyId: string): Pace {
    const { isUnhurried } = this.runtime.definition;
    const key = isUnhurried ? companyId : `${companyId}:${producer}`;
    const pace = this.paces.get(key) ?? new Pace(isUnhurried ? UNHURRIED_DELAY_MS : 0);
    this.paces.set(key, pace);
    return pace;
  }

  private startRound(producer: ServiceName, companyId: string): void {
    const { head } = this.streamOf(producer, companyId);
    this.follow(producer, { companyId, head, events: [] }).catch((error: unknown) => {
      const key = `${companyId}:${producer}`;
      if (this.stopping.signal.aborted || this.retries.has(key)) return;
      this.runtime.log.warn({ err: error, companyId, producer }, 'Events could not be applied yet');
      const retry = (): void => {
        this.retries.delete(key);
        // One retry stands for every announcement that has failed since.
        this.startRound(producer, companyId);
      };
      this.retries.set(key, setTimeout(retry, OUTAGE_RETRY_MS));
    });
  }

  private follow(
    producer: ServiceName,
    { companyId, head, events }: Announcement,
    cursor = Infinity,
  ): Promise<void> {
    const key = `${companyId}:${producer}`;
    const stream = this.streamOf(producer, companyId);
    stream.offer(head, events);
    return this.turns.take(key, async () => {
      stream.doubt(cursor);
      if (!this.stopping.signal.aborted) await stream.advance(head);
    });
  }

  private streamOf(producer: ServiceName, companyId: string): Stream {
    const key = `${companyId}:${producer}`;
    const stream = this.streams.get(key) ?? this.open(producer, companyId);
    this.streams.set(key, stream);
    return stream;
  }

  private open(producer: ServiceName, companyId: string): Stream {
    const subscriptions = this.subscriptions.get(producer);
    if (!subscriptions) throw new Error(`${this.runtime.name} does not subscribe to ${producer}`);
    const ctx = this.runtime.platformContext().forCompany(companyId);
    return new Stream(ctx, producer, subscriptions, this.stopping.signal);
  }
}

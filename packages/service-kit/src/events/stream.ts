import { setTimeout as sleep } from 'node:timers/promises';
import { kitApiOf, Refusal, type Envelope, type ServiceName } from '@ta/contracts';
import type { Context } from '../context';
import { asError, isDatabaseOutage } from '../data/failures';
import { Cursors, readCursor } from './cursors';
import { FEED_PAGE_SIZE } from './outbox';
import type { Subscription } from './subscription';

const RETRY_DELAYS_MS = [100, 400];
const MAX_OFFERED_EVENTS = 2000;

/** One producer's events for one company, as one consumer follows them. Callers take turns at `advance`. */
export class Stream {
  /** The furthest position ever announced. */
  head = 0;
  /** At most the stored cursor: another replica may be further on. */
  applied = 0;
  private readonly offered = new Map<number, Envelope>();

  constructor(
    private readonly ctx: Context,
    private readonly producer: ServiceName,
    private readonly subscriptions: readonly Subscription[],
    private readonly stopping: AbortSignal,
  ) {}

  /** Takes events in any order, with repeats and gaps. What is not kept here is fetched from the feed. */
  offer(head: number, events: readonly Envelope[]): void {
    this.head = Math.max(this.head, head);
    for (const event of events) {
      if (event.seq > this.applied && this.offered.size < MAX_OFFERED_EVENTS)
        this.offered.set(event.seq, event);
    }
  }

  /** For a cursor that was seen short of the head: a rebuild, here or on another replica, may have moved it back. */
  doubt(applied: number): void {
    this.applied = Math.min(this.applied, applied);
  }

  /** Applies events up to `target` at least, unless the stream is or becomes parked. */
  async advance(target: number): Promise<void> {
    if (this.applied >= target) return;
    const cursor = await readCursor(this.ctx, this.producer);
    this.applied = cursor.applied;

    let isParked = cursor.parked !== null;
    while (!isParked && this.applied < target && !this.stopping.aborted) {
      const batch = await this.nextBatch();
      // The feed is the authority: an announcement beyond it, as after a restore, is void.
      if (batch.length === 0) break;
      isParked = !(await this.applyOrPark(batch));
    }
    for (const seq of this.offered.keys()) if (isParked || seq <= this.applied) this.offered.delete(seq);
  }

  private async nextBatch(): Promise<Envelope[]> {
    const batch: Envelope[] = [];
    while (batch.length < FEED_PAGE_SIZE) {
      const event = this.offered.get(this.applied + batch.length + 1);
      if (!event) break;
      batch.push(event);
    }
    if (batch.length > 0) return batch;
    const feed = await this.ctx.call(kitApiOf(this.producer).readFeed, { query: { after: this.applied } });
    return feed.events;
  }

  /** False when one event kept failing. The events before it are applied all the same. */
  private async applyOrPark(batch: Envelope[]): Promise<boolean> {
    if (batch.length > 1 && (await this.tryApply(batch)) === null) return true;
    for (const event of batch) {
      let failure = await this.tryApply([event]);
      for (const delay of RETRY_DELAYS_MS) {
        if (!failure) break;
        await sleep(delay);
        failure = await this.tryApply([event]);
      }
      if (failure) {
        await this.park(event, failure);
        return false;
      }
    }
    return true;
  }

  /** Returns the events' own failure. An outage is thrown instead, since it says nothing about them. */
  private async tryApply(events: Envelope[]): Promise<Error | null> {
    try {
      let fresh: Envelope[] = [];
      this.applied = await this.ctx.write(async (tx) => {
        const cursor = await readCursor(tx, this.producer);
        let { applied } = cursor;
        fresh = [];
        for (const event of events) {
          if (event.seq !== applied + 1) continue;
          tx.continueRequest(event.requestId);
          for (const subscription of this.subscriptions) {
            if (subscription.type === event.type) await subscription.handle(tx, event);
          }
          applied = event.seq;
          fresh.push(event);
        }
        for (const subscription of this.subscriptions) {
          if (subscription.type === null) await subscription.handleBatch(tx, fresh);
        }
        if (applied > cursor.applied) await tx.db(Cursors).save({ ...cursor, applied, parked: null });
        return applied;
      });
      const { producer, ctx } = this;
      for (const { requestId, companyId, seq, type } of fresh) {
        if (this.subscriptions.some((subscription) => (subscription.type ?? type) === type))
          ctx.runtime.log.info({ requestId, companyId, producer, seq, type }, 'Applied an event');
      }
      return null;
    } catch (thrown) {
      const error = asError(thrown);
      if (error instanceof Refusal ? error.status === 503 : isDatabaseOutage(error)) throw error;
      return error;
    }
  }

  private async park({ seq, type, requestId }: Envelope, error: Error): Promise<void> {
    const { producer, ctx } = this;
    ctx.runtime.log.error(
      { err: error, companyId: ctx.companyId, producer, seq, type, requestId },
      'An event keeps failing; its stream is parked',
    );
    await ctx.write(async (tx) => {
      const cursor = await readCursor(tx, producer);
      if (cursor.applied >= seq) return;
      await tx.db(Cursors).save({
        ...cursor,
        parked: { seq, type, error: error.message.slice(0, 500), at: tx.now.toISOString() },
      });
    });
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, type Envelope, type ServiceName } from '@ta/contracts';
import type { Context, Transaction } from '../context';
import { asError, isDatabaseOutage } from '../data/failures';
import { inTurn } from '../right-of-way';
import { Cursors, moveCursor, readCursor, skipCursor } from './cursors';
import { readFeed } from './feed';
import { FEED_PAGE_SIZE, hasRoom } from './outbox';
import { deliver, type Subscription } from './subscription';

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
    let isParked = false;
    // Usually the next event is at hand, and moving the cursor past it proves where the cursor stood.
    let mustRead = !this.offered.has(this.applied + 1);
    while (!isParked && this.applied < target && !this.stopping.aborted) {
      if (mustRead) {
        const cursor = await readCursor(this.ctx, this.producer);
        this.applied = cursor.applied;
        isParked = cursor.parked !== null;
        mustRead = false;
        continue;
      }
      const batch = await this.nextBatch();
      // The feed is the authority: an announcement beyond it, as after a restore, is void.
      if (batch.length === 0) break;
      const apply = (): Promise<boolean> => this.applyOrPark(batch);
      // Only an import fills more than a page. Trade must never fall behind by waiting for its turn.
      mustRead = !(await (batch.length > FEED_PAGE_SIZE
        ? inTurn(this.ctx.companyId, 'copying', apply)
        : apply()));
    }
    for (const seq of this.offered.keys()) if (isParked || seq <= this.applied) this.offered.delete(seq);
  }

  /** Whether anything announced and not yet applied could have an effect here. */
  hasNews(): boolean {
    for (let seq = this.applied + 1; seq <= this.head; seq++) {
      const event = this.offered.get(seq);
      if (!event || this.wants(event)) return true;
    }
    return false;
  }

  private wants({ type }: Envelope): boolean {
    return this.subscriptions.some((each) => (each.type ?? type) === type);
  }

  private async nextBatch(): Promise<Envelope[]> {
    const batch: Envelope[] = [];
    for (;;) {
      const event = this.offered.get(this.applied + batch.length + 1);
      if (!event || !hasRoom(batch, event)) break;
      batch.push(event);
    }
    if (batch.length > 0) return batch;
    return (await readFeed(this.ctx, this.producer, { after: this.applied })).events;
  }

  /** False when the cursor stood elsewhere, or one event kept failing. The events before that one are applied. */
  private async applyOrPark(batch: Envelope[]): Promise<boolean> {
    if (batch.length > 1) {
      const outcome = await this.tryApply(batch);
      if (typeof outcome === 'boolean') return outcome;
    }
    for (const event of batch) {
      let outcome = await this.tryApply([event]);
      for (const delay of RETRY_DELAYS_MS) {
        if (typeof outcome === 'boolean') break;
        await sleep(delay);
        outcome = await this.tryApply([event]);
      }
      if (typeof outcome !== 'boolean') await this.park(event, outcome);
      if (outcome !== true) return false;
    }
    return true;
  }

  /** Returns the events' own failure. An outage is thrown instead, since it says nothing about them. */
  private async tryApply(events: Envelope[]): Promise<boolean | Error> {
    try {
      return await this.apply(events);
    } catch (thrown) {
      const error = asError(thrown);
      if (error instanceof Refusal ? error.status === 503 : isDatabaseOutage(error)) throw error;
      return error;
    }
  }

  /** Takes the events that follow `applied`. False, with nothing done, when the stored cursor is not there. */
  private async apply(events: Envelope[]): Promise<boolean> {
    const { producer, ctx, subscriptions } = this;
    const step = { producer, from: this.applied, to: this.applied + events.length };
    const wanted = events.filter((event) => this.wants(event));

    async function handle(tx: Transaction): Promise<boolean> {
      if (!(await moveCursor(tx, step))) return false;
      await deliver(tx, subscriptions, events);
      return true;
    }

    // Events with no effect need no transaction. The first get one anyway, since it sets the company up.
    const hasMoved = await (wanted.length === 0 && step.from > 0 ? skipCursor(ctx, step) : ctx.write(handle));
    if (!hasMoved) return false;
    this.applied = step.to;
    // An import's thousands of like events get one line, for the last of them.
    const logged = new Map(wanted.map((event) => [`${event.requestId} ${event.type}`, event]));
    for (const { requestId, companyId, seq, type } of logged.values())
      ctx.runtime.log.info({ requestId, companyId, producer, seq, type }, 'Applied an event');
    return true;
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

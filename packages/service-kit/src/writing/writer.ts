import { Refusal } from '@ta/contracts';
import type { Origin, Transaction } from '../context';
import { asError, isDatabaseOutage } from '../data/failures';
import type { Runtime } from '../runtime';
import { commit, type Committed, type Expectation, type Write } from './commit';
import { Turns } from './turns';

const MAX_WRITES_PER_COMMIT = 16;
/** After a commit that so many shared, the next waits a little for more: a commit costs more than a write. */
const RUSH = { sharers: 3, enough: 8, lingerMs: 20 };
const MAX_WAITING_WRITES = 2000;

interface Waiting extends Write {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

/**
 * The one write path. A company's writes queue here instead of conflicting in the database, and
 * those that arrive during one commit share the next.
 */
export class Writer {
  /** When the latest commit ended, by `performance.now()`. */
  committedAt = -Infinity;
  private readonly queues = new Map<string, Waiting[]>();
  /** Ends a company's wait for more writes. */
  private readonly lingering = new Map<string, () => void>();
  private readonly turns = new Turns();

  constructor(private readonly runtime: Runtime) {}

  write<T>(origin: Origin, body: (tx: Transaction) => Promise<T>, expect?: Expectation): Promise<T> {
    const { companyId } = origin;
    const queue = this.queues.get(companyId) ?? [];
    if (queue.length >= MAX_WAITING_WRITES) {
      return Promise.reject(
        new Refusal(503, 'service/busy', 'Şu anda bekleyen çok fazla işlem var. Biraz sonra tekrar deneyin.'),
      );
    }
    this.queues.set(companyId, queue);
    return new Promise<T>((resolve, reject) => {
      queue.push({ origin, body, expect, resolve, reject });
      if (queue.length >= RUSH.enough) this.lingering.get(companyId)?.();
      void this.turns.take(companyId, () => this.commitNext(companyId));
    });
  }

  idle(): Promise<void> {
    return this.turns.idle();
  }

  private async commitNext(companyId: string): Promise<void> {
    const queue = this.queues.get(companyId);
    if (!queue) return;
    const batch = queue.splice(0, MAX_WRITES_PER_COMMIT);
    if (queue.length === 0) this.queues.delete(companyId);
    await this.commitTogether(companyId, batch);
    if (batch.length >= RUSH.sharers) await this.linger(companyId);
  }

  private async linger(companyId: string): Promise<void> {
    if ((this.queues.get(companyId)?.length ?? 0) >= RUSH.enough) return;
    const { promise, resolve } = Promise.withResolvers<undefined>();
    const timer = setTimeout(resolve, RUSH.lingerMs, undefined);
    this.lingering.set(companyId, () => resolve(undefined));
    await promise;
    clearTimeout(timer);
    this.lingering.delete(companyId);
  }

  private async commitTogether(companyId: string, batch: Waiting[]): Promise<void> {
    let committed: Committed;
    try {
      committed = await commit(this.runtime, companyId, batch);
    } catch (thrown) {
      const error = asError(thrown);
      // If the commit may have gone through, running the writes again could double them.
      const canRetrySingly = batch.length > 1 && !isDatabaseOutage(error);
      for (const write of batch) {
        if (canRetrySingly) await this.commitTogether(companyId, [write]);
        else write.reject(error);
      }
      return;
    }

    this.committedAt = performance.now();
    if (committed.events.length > 0) this.runtime.relay.announce(companyId, committed.events);
    committed.outcomes.forEach((outcome, index) => {
      if (outcome.status === 'fulfilled') batch[index]?.resolve(outcome.value);
      else batch[index]?.reject(outcome.reason);
    });
  }
}

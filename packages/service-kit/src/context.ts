import {
  hasPermission,
  type Args,
  type AuditRecord,
  type EventType,
  type Permission,
  type Reply,
  type Route,
  type ServiceName,
} from '@ta/contracts';
import { businessDateAt, DEFAULT_TIME_ZONE, type BusinessDate } from '@ta/domain';
import type * as z from 'zod';
import type { Model } from './data/model';
import type { ReadStore } from './data/read-store';
import type { Store } from './data/store';
import { headOf } from './events/outbox';
import type { Logger } from './logger';
import { inTurn } from './right-of-way';
import type { Runtime } from './runtime';
import type { Expectation } from './writing/commit';
import { IdempotencyRecords, recall, remember, type IdempotencyKey } from './writing/idempotency';

/** Stands in for the company where there is none: anonymous requests and platform-wide work. */
export const PLATFORM = 'platform';

export interface Actor {
  id: string;
  name: string;
  role: string;
  permissions: readonly string[];
  mustChangePassword?: boolean;
  /** Their company's trial has expired. */
  isReadOnly?: boolean;
}

export interface Origin {
  companyId: string;
  /** Null for anonymous visitors, jobs and consumers. */
  actor: Actor | null;
  requestId: string;
  timeZone?: string;
  idempotency?: IdempotencyKey;
}

/** What a context, a snapshot and a transaction share; take this where a function only reads. */
export interface Reader {
  readonly companyId: string;
  db<T extends { _id: string }>(model: Model<T>): ReadStore<T>;
}

/**
 * The inside of a write. Its body may run more than once, so it must have no other effects, and
 * it awaits one query at a time. It has no way to call another service, on purpose.
 */
export interface Transaction extends Reader {
  readonly actor: Actor | null;
  readonly now: Date;
  db<T extends { _id: string }>(model: Model<T>): Store<T>;
  /** Reads without the company filter, for a record that companies share, such as a login. */
  acrossCompanies<T extends { _id: string }>(model: Model<T>): ReadStore<T & { companyId: string }>;
  emit<Data>(event: EventType<Data>, data: NoInfer<Data>): void;
  audit(record: AuditRecord): void;
  /** The position of the latest event, counting those of this write and of the ones that share its commit. */
  head(): number;
  settings<T>(schema: z.ZodType<T>): T;
  /** From here on its events carry this request id, so that a log can follow one request through consumers. */
  continueRequest(requestId: string): void;
}

/** Who is acting, for which company, and everything they can reach. Every use case takes one first. */
export class Context implements Reader {
  constructor(
    readonly runtime: Runtime,
    readonly origin: Origin,
  ) {}

  get companyId(): string {
    return this.origin.companyId;
  }

  /** The signed-in user, on a route that requires one. */
  get user(): Actor {
    if (!this.origin.actor) throw new Error('This context has no signed-in user');
    return this.origin.actor;
  }

  /** Its lines name the request and the company. */
  get log(): Logger {
    return this.runtime.log.child({ requestId: this.origin.requestId, companyId: this.companyId });
  }

  can(permission: Permission): boolean {
    return this.origin.actor !== null && hasPermission(this.origin.actor, permission);
  }

  now(): Date {
    return this.runtime.clock();
  }

  today(): BusinessDate {
    return businessDateAt(this.now(), this.origin.timeZone ?? DEFAULT_TIME_ZONE);
  }

  /** The service's own settings, by the schema in its definition. */
  settings<T>(schema: z.ZodType<T>): T {
    return this.runtime.settingsOf(schema);
  }

  /** The same request acting for another company, where the caller's right to do so is already settled. */
  forCompany(companyId: string, actor: Actor | null = this.origin.actor): Context {
    return new Context(this.runtime, { ...this.origin, companyId, actor });
  }

  db<T extends { _id: string }>(model: Model<T>): ReadStore<T> {
    return this.runtime.database.reader(model, this.companyId);
  }

  /** Several reads of one moment, which may run side by side. `head` is the position of this service's feed then. */
  snapshot<T>(read: (reader: Reader, head: number) => Promise<T>): Promise<T> {
    const { companyId, runtime } = this;
    return runtime.database.snapshot(async (session) => {
      const reader: Reader = {
        companyId,
        db: (model) => runtime.database.reader(model, companyId, session),
      };
      // The first read fixes the moment.
      return read(reader, await headOf(reader));
    });
  }

  /** A snapshot that is heavy to read. It takes turns with the company's other reports. */
  report<T>(read: (reader: Reader) => Promise<T>): Promise<T> {
    return inTurn(this.companyId, 'report', () => this.snapshot(read));
  }

  /**
   * The write that a request is for; `body` returns the reply. With an `Idempotency-Key` the reply
   * commits with the change, and a repeat gets it back without running `body`.
   */
  command<T>(body: (tx: Transaction) => Promise<T>, expect?: Expectation): Promise<T> {
    const key = this.origin.idempotency;
    if (!key) return this.write(body, expect);
    return this.write(
      async (tx) => {
        const earlier = await recall(tx, key);
        if (earlier) return earlier.reply as T;
        const reply = await body(tx);
        await remember(tx, key, reply);
        return reply;
      },
      (tx) => {
        tx.db(IdempotencyRecords).expect([key.id]);
        expect?.(tx);
      },
    );
  }

  /** Any other write: a consumer's, a job's, a side step of a request, or one whose reply holds a secret. */
  write<T>(body: (tx: Transaction) => Promise<T>, expect?: Expectation): Promise<T> {
    return this.runtime.writer.write(this.origin, body, expect);
  }

  /** Calls another service's internal route for this company. Its refusal is thrown here. */
  call<R extends Route>(route: R, args: Args<R>): Promise<Reply<R>> {
    return this.runtime.peers.call(this.origin, route, args);
  }

  /** Applies all that a producer has announced for this company so far. Throws if it cannot be reached. */
  async catchUp(producer: ServiceName): Promise<void> {
    await this.runtime.consumer.catchUp(this, producer);
  }

  /** Waits for the events that have already reached this service; free when there are none, so fit for a hot path. */
  applyAnnounced(): Promise<void> {
    return this.runtime.consumer.applyAnnounced(this.companyId);
  }

  /**
   * Lets a read see the caller's own writes elsewhere: catches up with the producers, each having
   * caught up with those it `answers`. One that is down or slow is passed over, and the read is a little behind.
   */
  freshen(...producers: ServiceName[]): Promise<void> {
    return this.runtime.consumer.freshen(this, producers);
  }
}

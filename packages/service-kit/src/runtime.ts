import type { Type } from '@nestjs/common';
import type { ServiceName } from '@ta/contracts';
import type * as z from 'zod';
import type { DataPolicy } from './company-data/policy';
import { Context, PLATFORM, type Origin, type Transaction } from './context';
import type { Database } from './data/database';
import type { Migration } from './data/migrations';
import { newId } from './data/ids';
import { type Model } from './data/model';
import type { ReadStore } from './data/read-store';
import type { Staging } from './data/staging';
import { Consumer } from './events/consumer';
import type { Copy } from './events/copies';
import { Guards } from './events/outbox';
import { Relay } from './events/relay';
import type { Subscription } from './events/subscription';
import type { Transport } from './events/transports/transport';
import { Peers, type Directory } from './http/peers';
import type { RequestObserver } from './http/request-log';
import { createLogger, type Logger } from './logger';
import { readSettings, type Environment, type Settings } from './settings';
import { Turns } from './writing/turns';
import { Writer } from './writing/writer';

/** Recurring work. Every replica runs it, so it must be safe to run twice at once. */
export interface Job {
  name: string;
  intervalMs(ctx: Context): number;
  /** Its work comes of this service's own writes, so while there are none it looks only every five seconds. */
  followsWrites?: boolean;
  /**
   * Gets a context for no company; see `Runtime.acrossCompanies` and `Context.forCompany`.
   * A stop waits for it, so one that works through a list leaves the rest once `stopping` has aborted.
   */
  run(ctx: Context, stopping: AbortSignal): Promise<void>;
}

/** All that the kit needs to know to run a service. */
export interface ServiceDefinition {
  name: ServiceName;
  controllers: Type[];
  models: Model<unknown>[];
  copies?: Pick<Copy<unknown>, 'model' | 'subscription'>[];
  subscriptions?: Subscription[];
  /** Producers whose events it answers with its own. It catches up with them before a reader who freshens reads its feed. */
  answers?: ServiceName[];
  /** Its reads catch up first, so in a rush it may apply events later, and more of them in each commit. */
  isUnhurried?: boolean;
  migrations?: Migration[];
  jobs?: Job[];
  /** How its records are archived and anonymised, where the defaults do not fit. */
  data?: DataPolicy;
  /** Schemas of the service's own `TA_*` variables, checked at start. */
  settings?: z.ZodType[];
  /** Runs once per company, before anything else of that company is read or written here. */
  setUpCompany?(tx: Transaction): Promise<void>;
}

export interface ServiceOptions {
  environment: Environment;
  transport: Transport;
  directory: Directory;
  /** Loopback and any free port, unless given. */
  address?: { host: string; port: number };
  clock?: () => Date;
  onRequest?: RequestObserver;
}

/** The working parts of one running service. Use cases reach them through a `Context`. */
export class Runtime {
  readonly name: ServiceName;
  readonly log: Logger;
  readonly clock: () => Date;
  readonly transport: Transport;
  readonly peers: Peers;
  readonly consumer: Consumer;
  readonly writer = new Writer(this);
  readonly relay = new Relay(this);
  /** Requests in progress, by idempotency key or throttled account. */
  readonly repeats = new Turns();
  /** Names the restore that this service's data comes from, if any. Set at start. */
  epoch: string | undefined;
  private readonly ownSettings: Map<z.ZodType, unknown>;
  private readonly companiesSetUp = new Set<string>([PLATFORM]);

  constructor(
    readonly definition: ServiceDefinition,
    readonly settings: Settings,
    readonly database: Database,
    options: ServiceOptions,
  ) {
    const { name, copies = [], subscriptions = [], settings: schemas = [] } = definition;
    this.name = name;
    this.ownSettings = new Map(schemas.map((schema) => [schema, readSettings(schema, options.environment)]));
    this.log = createLogger(name, settings);
    this.clock = options.clock ?? ((): Date => new Date());
    this.transport = options.transport;
    this.peers = new Peers(options.directory, settings.TA_SERVICE_SECRET, this.log);
    this.consumer = new Consumer(this, [...copies.map((copy) => copy.subscription), ...subscriptions]);
  }

  contextOf(origin: Origin): Context {
    return new Context(this, origin);
  }

  platformContext(): Context {
    return this.contextOf({ companyId: PLATFORM, actor: null, requestId: newId() });
  }

  /** Reads without the company filter. For jobs and platform administration, never for a company's request. */
  acrossCompanies<T extends { _id: string }>(
    model: Model<T>,
    staging?: Staging,
  ): ReadStore<T & { companyId: string }> {
    return this.database.reader(model as Model<T & { companyId: string }>, null, staging);
  }

  settingsOf<T>(schema: z.ZodType<T>): T {
    if (!this.ownSettings.has(schema))
      throw new Error(`These settings are not in the definition of ${this.name}`);
    return this.ownSettings.get(schema) as T;
  }

  /** A company's first write sets it up, so a first request that only reads makes an empty one. */
  async setUpCompany(ctx: Context): Promise<void> {
    if (!this.definition.setUpCompany || this.companiesSetUp.has(ctx.companyId)) return;
    if (!(await ctx.db(Guards).findById(ctx.companyId))) await ctx.write(() => Promise.resolve());
    this.companiesSetUp.add(ctx.companyId);
  }
}

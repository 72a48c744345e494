import { randomBytes } from 'node:crypto';
import { reconciliationApi, Refusal, SERVICE_NAMES, type Reconciliation } from '@ta/contracts';
import { Companies } from '@ta/identity';
import {
  InProcessTransport,
  startService,
  type Actor,
  type Environment,
  type RunningService,
  type ServiceOptions,
} from '@ta/service-kit';
import { SERVICES } from './services';

const OPERATOR: Actor = {
  id: 'operator',
  name: 'Operator',
  role: 'operator',
  permissions: ['accounting:view'],
};

/** Far beyond a request's usual limit, since a large company may first have events to catch up on. */
const RECOUNT_PATIENCE_MS = 600_000;

export interface CompanyReport {
  id: string;
  name: string;
  /** A refusal when the books could not be recounted at all. */
  result: Reconciliation | Refusal;
}

/**
 * Reconciles each company in turn. The services run here for the while, without their jobs, so no mail goes out and
 * no invoice is made. Beside a running product they are one more replica.
 */
export async function* reconcileAll(environment: Environment): AsyncGenerator<CompanyReport> {
  const options: ServiceOptions = {
    environment: { ...environment, TA_SERVICE_SECRET: randomBytes(32).toString('hex') },
    transport: new InProcessTransport(),
    directory: {},
  };
  const services = new Map<string, RunningService>();
  try {
    const starts = SERVICE_NAMES.map(async (name) => {
      services.set(name, await startService({ ...SERVICES[name], jobs: [] }, options));
    });
    await Promise.allSettled(starts);
    await Promise.all(starts);

    const ctx = services.get('identity')?.runtime.platformContext();
    if (!ctx) throw new Error('Identity did not start');
    for (const { _id: id, name, settings } of await ctx
      .db(Companies)
      .find({}, { sort: { createdAt: 1, _id: 1 } })) {
      const origin = { ...ctx.origin, companyId: id, actor: OPERATOR, timeZone: settings.timezone };
      const result = await ctx.runtime.peers
        .call(origin, reconciliationApi.getReconciliation, { query: {} }, RECOUNT_PATIENCE_MS)
        .catch((error: unknown) => {
          if (error instanceof Refusal) return error;
          throw error;
        });
      yield { id, name, result };
    }
  } finally {
    await Promise.all([...services.values()].map((service) => service.stop()));
  }
}

import { issuingApi, payrollBooksApi, stockApi, type ServiceName } from '@ta/contracts';
import { catchUpTo, type Context } from '@ta/service-kit';

/** For each service locked so far, the position after which none of its events is dated in a locked month. */
type Heads = Map<ServiceName, number>;

interface Producer {
  service: ServiceName;
  lock(ctx: Context, through: string | null, heads: Heads): Promise<{ head: number }>;
}

/** Every service that causes postings, in the order that events flow. A new one adds its line here. */
const PRODUCERS: Producer[] = [
  { service: 'sales', lock: (ctx, through) => ctx.call(issuingApi.lockMonths, { body: { through } }) },
  {
    service: 'products',
    lock: (ctx, through, heads) =>
      ctx.call(stockApi.lockStockMonths, { body: { through, salesHead: heads.get('sales') ?? 0 } }),
  },
  {
    service: 'personnel',
    lock: (ctx, through) => ctx.call(payrollBooksApi.lockPayrollMonths, { body: { through } }),
  },
];

/** Sets every producer's lock, and posts all that they had announced until then. */
export async function lockProducers(ctx: Context, through: string | null): Promise<void> {
  const heads: Heads = new Map();
  for (const producer of PRODUCERS)
    heads.set(producer.service, (await producer.lock(ctx, through, heads)).head);
  for (const [service, head] of heads) await catchUpTo(ctx, service, head);
}

/** Puts the locks back after a failure, in each service that can be reached. */
export async function restoreLocks(ctx: Context, through: string | null): Promise<void> {
  await Promise.allSettled(PRODUCERS.map((producer) => producer.lock(ctx, through, new Map())));
}

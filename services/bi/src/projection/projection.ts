import { PartySaved, type Envelope, type ReportsState } from '@ta/contracts';
import {
  eventsOf,
  onBatch,
  readBacklog,
  rebuildFromFeeds,
  throttle,
  type Context,
  type Model,
  type Transaction,
} from '@ta/service-kit';
import { projectProducts } from './project-products';
import { projectSales } from './project-sales';
import { FACT_TOTALS, Facts, Parties, Products, Sellers } from './projection.model';

const REBUILDS_PER_HOUR = 6;

function projectParties(tx: Transaction, events: readonly Envelope[]): Promise<void> {
  return tx
    .db(Parties)
    .saveAll(eventsOf(PartySaved, events).map(({ data: { id, name } }) => ({ _id: id, name })));
}

export const PROJECTION_MODELS: Model<{ _id: string }>[] = [
  Facts,
  ...FACT_TOTALS.map(({ model }) => model),
  Sellers,
  Products,
  Parties,
];

export const PROJECTION_SUBSCRIPTIONS = [
  onBatch('sales', projectSales),
  onBatch('products', projectProducts),
  onBatch('customers', projectParties),
];

/** Lets a report show the invoice that its reader issued a moment ago. */
export const freshenProjection = (ctx: Context): Promise<void> =>
  ctx.freshen('sales', 'products', 'customers');

export async function rebuildProjection(ctx: Context): Promise<ReportsState> {
  await throttle(ctx, {
    name: 'report-rebuild',
    key: ctx.companyId,
    max: REBUILDS_PER_HOUR,
    windowMinutes: 60,
  });
  await rebuildFromFeeds(ctx, async (tx) => {
    for (const model of PROJECTION_MODELS) await tx.db(model).delete({});
    tx.audit({ action: 'reports.rebuilt', recordId: ctx.companyId, summary: 'Raporlar baştan hesaplatıldı' });
  });
  return readBacklog(ctx);
}

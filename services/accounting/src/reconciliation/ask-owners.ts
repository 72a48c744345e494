import {
  issuingApi,
  kitApiOf,
  SERVICE_NAMES,
  stockApi,
  type Reply,
  type ServiceName,
  type StreamState,
} from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import { nullIfUnreachable, type Context } from '@ta/service-kit';

export type InvoiceFigures = Reply<typeof issuingApi.getInvoiceFigures>;
export type StockFigures = Reply<typeof stockApi.getStockFigures>;

/** A large company's recount takes longer than other calls may, so an owner that has just answered gets more time. */
const RECOUNT_PATIENCE_MS = 60_000;

/** Null for a service that did not answer. */
export type Streams = Map<ServiceName, StreamState[] | null>;

export interface OwnersFigures {
  streams: Streams;
  invoices: InvoiceFigures | null;
  stock: StockFigures | null;
}

/** Has every service catch up, one after another, since what one applies may give the next more to do. */
export async function settleStreams(ctx: Context, { retryParked = false } = {}): Promise<Streams> {
  const streams: Streams = new Map();
  for (const service of SERVICE_NAMES) {
    const reply = await nullIfUnreachable(
      ctx.call(kitApiOf(service).settleStreams, { body: { retryParked } }),
    );
    streams.set(service, reply?.streams ?? null);
  }
  return streams;
}

/** Gets the owners' own figures, then brings the books at least as far as those figures. */
export async function askOwners(ctx: Context, date: BusinessDate): Promise<OwnersFigures> {
  const streams = await settleStreams(ctx);
  const { peers } = ctx.runtime;
  const patienceWith = (owner: ServiceName): number | undefined =>
    streams.get(owner) ? RECOUNT_PATIENCE_MS : undefined;
  const [invoices, stock] = await Promise.all([
    nullIfUnreachable(
      peers.call(ctx.origin, issuingApi.getInvoiceFigures, { query: { date } }, patienceWith('sales')),
    ),
    nullIfUnreachable(
      peers.call(ctx.origin, stockApi.getStockFigures, { query: { date } }, patienceWith('products')),
    ),
  ]);
  // The price difference of an invoice in those figures reaches the books through products.
  await nullIfUnreachable(ctx.call(kitApiOf('products').settleStreams, { body: { retryParked: false } }));
  await Promise.all([nullIfUnreachable(ctx.catchUp('sales')), nullIfUnreachable(ctx.catchUp('products'))]);
  return { streams, invoices, stock };
}

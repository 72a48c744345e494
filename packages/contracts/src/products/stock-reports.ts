import * as z from 'zod';
import { ById, DateInput, Decimal, text } from '../kit/fields';
import { FileBytes } from '../kit/files';
import { listQuery, pageOf } from '../kit/lists';
import { ExportQuery, ReportTable } from '../kit/report-table';
import { defineApi } from '../kit/routes';
import { NotificationFeed } from '../platform/notifications';
import { StockClass } from './stock-class';
import { MAY_SEE_STOCK, ProductLabel } from './warehouses';

export const DEFAULT_IDLE_DAYS = 90;
export const MAX_COST_POINTS = 60;

const ValuedStock = ProductLabel.extend({
  category: z.string().nullable(),
  stockClass: StockClass,
  quantity: Decimal,
  unitCost: Decimal,
  value: Decimal,
});
export type ValuedStock = z.infer<typeof ValuedStock>;

const SlowMover = ValuedStock.extend({
  /** When it was last sold or used in production; null if never. */
  lastUsed: z.string().nullable(),
  /** Days since then, or since it came back into stock if that is later. */
  idleDays: z.int(),
});
export type SlowMover = z.infer<typeof SlowMover>;

const ValuationQuery = listQuery(['name', 'code', 'value'], '-value').extend({
  /** Today unless given. */
  date: DateInput.optional(),
  category: text(60).optional(),
});
export type ValuationQuery = Omit<z.infer<typeof ValuationQuery>, 'limit' | 'cursor'>;

const SlowMoversQuery = listQuery(['name', 'code', 'value', 'idleDays'], '-value').extend({
  days: z.coerce.number<number>().int().min(1).max(3650).default(DEFAULT_IDLE_DAYS),
  category: text(60).optional(),
});
export type SlowMoversQuery = Omit<z.infer<typeof SlowMoversQuery>, 'limit' | 'cursor'>;

const PAGING = { limit: true, cursor: true } as const;
const reading = { method: 'GET', access: MAY_SEE_STOCK } as const;

export const stockReportsApi = defineApi('products', {
  getValuation: {
    ...reading,
    path: '/reports/valuation',
    summary: 'The quantity and cost of each product at the end of a day; `q` searches name, code and barcode',
    query: ValuationQuery,
    reply: pageOf(ValuedStock).extend({
      totals: z.object({
        value: Decimal,
        byClass: z.array(z.object({ stockClass: StockClass, value: Decimal })),
        byCategory: z.array(z.object({ category: z.string().nullable(), value: Decimal })),
      }),
    }),
  },
  exportValuation: {
    ...reading,
    path: '/reports/valuation/export',
    summary: 'The whole valuation as a file',
    query: ValuationQuery.omit(PAGING).extend(ExportQuery.shape),
    reply: FileBytes,
  },
  getValuationTable: {
    method: 'GET',
    path: '/reports/valuation-table',
    summary: "The whole valuation as a table, for the accountant's pack",
    access: 'internal',
    query: ValuationQuery.omit(PAGING).required({ date: true }),
    reply: ReportTable,
  },
  listSlowMovers: {
    ...reading,
    path: '/reports/slow-movers',
    summary: 'Goods that have been in stock for `days` days without being sold or used in production',
    query: SlowMoversQuery,
    reply: pageOf(SlowMover).extend({ totals: z.object({ value: Decimal }) }),
  },
  exportSlowMovers: {
    ...reading,
    path: '/reports/slow-movers/export',
    summary: 'All slow movers as a file',
    query: SlowMoversQuery.omit(PAGING).extend(ExportQuery.shape),
    reply: FileBytes,
  },
  getCostHistory: {
    ...reading,
    path: '/items/:id/costs',
    summary: `A product's average cost on the days of the last ${MAX_COST_POINTS} moves that could change it`,
    params: ById,
    reply: z.object({ items: z.array(z.object({ date: z.string(), averageCost: Decimal })) }),
  },
  listLowStockAlerts: {
    ...reading,
    path: '/notifications',
    summary: 'Goods below their minimum stock, for the bell',
    reply: NotificationFeed,
  },
});

import * as z from 'zod';
import { PeriodQuery } from '../accounting/ledger';
import { allOf, anyOf } from '../kit/access';
import { Decimal, Id, text } from '../kit/fields';
import { FileBytes } from '../kit/files';
import { listQuery, pageOf, QueryFlag } from '../kit/lists';
import { ExportQuery } from '../kit/report-table';
import { defineApi } from '../kit/routes';
import { ProductLabel } from '../products/warehouses';
import { AnalysisUpload } from './analyses';

export const SALES_REPORT_DAYS = 30;
export const INVENTORY_REPORT_DAYS = 90;
export const MAX_REPORT_DAYS = 3660;
/** Stock that lasts fewer days than this is running out. */
export const SHORT_COVER_DAYS = 14;
/** Stands for "no category" or "no seller", in a row's `id` and in a filter. */
export const NO_GROUP = '-';

export const DateSpan = z.object({ from: z.string(), to: z.string() });
export type DateSpan = z.infer<typeof DateSpan>;

export const Grain = z.enum(['day', 'week', 'month']);
export type Grain = z.infer<typeof Grain>;

/** In lira, without KDV. Returns and cancellations count on their own dates, as in the ledger. */
export const SalesFigures = z.object({
  net: Decimal,
  /** Already taken off `net`. */
  returned: Decimal,
  cost: Decimal,
  profit: Decimal,
  /** Profit as a percentage of `net`; null unless that is above zero. */
  margin: Decimal.nullable(),
});
export type SalesFigures = z.infer<typeof SalesFigures>;

export const SalesFilter = PeriodQuery.extend({
  partyId: Id.optional(),
  productId: Id.optional(),
  category: text(60).optional(),
  sellerId: text(100).optional(),
});
export type SalesFilter = z.infer<typeof SalesFilter>;

export const SalesReport = z
  .object({
    period: DateSpan,
    prior: DateSpan,
    totals: SalesFigures,
    priorTotals: SalesFigures,
    /** Percentages; null where the prior figure is not above zero. */
    change: z.object({ net: Decimal.nullable(), profit: Decimal.nullable() }),
    grain: Grain,
    series: z.array(DateSpan.extend({ ...SalesFigures.shape, priorNet: Decimal })),
    /** The filters in force, in words. */
    narrowedTo: z.array(
      z.object({ filter: z.enum(['partyId', 'productId', 'category', 'sellerId']), name: z.string() }),
    ),
  })
  .meta({ id: 'SalesReport' });
export type SalesReport = z.infer<typeof SalesReport>;

export const SalesDimension = z.enum(['customer', 'product', 'category', 'seller', 'time', 'document']);
export type SalesDimension = z.infer<typeof SalesDimension>;

export const SALES_DIMENSION_NAMES: Record<SalesDimension, string> = {
  customer: 'Müşteri',
  product: 'Ürün',
  category: 'Kategori',
  seller: 'Satıcı',
  time: 'Dönem',
  document: 'Belge',
};

export const SalesRow = SalesFigures.extend({
  /** Of the customer, product, seller or document; a category's name; or a span, as `from/to`. */
  id: z.string(),
  name: z.string(),
  detail: z.string().nullable(),
  /** False for a row with nothing behind it to open, such as the cost differences of purchases. */
  opens: z.boolean(),
  /** Only by product, in `unit`. */
  quantity: Decimal.nullable(),
  unit: ProductLabel.shape.unit.nullable(),
  share: Decimal.nullable(),
  priorNet: Decimal,
  change: Decimal.nullable(),
});
export type SalesRow = z.infer<typeof SalesRow>;

const PAGING = { limit: true, cursor: true } as const;

const SalesRowsQuery = listQuery(['name', 'net', 'profit', 'margin', 'change'], '-net').extend({
  ...SalesFilter.shape,
  by: SalesDimension.default('customer'),
  /** Only what was sold for less than it cost. */
  atLoss: QueryFlag.optional(),
});
export type SalesRowsQuery = Omit<z.infer<typeof SalesRowsQuery>, keyof typeof PAGING>;

export const AbcClass = z.enum(['A', 'B', 'C']);
export type AbcClass = z.infer<typeof AbcClass>;

export const StockPace = z.enum(['short', 'idle']);
export const STOCK_PACE_NAMES: Record<z.infer<typeof StockPace>, string> = {
  short: 'Tükenmek üzere',
  idle: 'Hareketsiz',
};

const InventoryFigures = z.object({
  /** At the period's end. */
  value: Decimal,
  /** The cost of what was sold, less returns, or used in production during the period. */
  usedValue: Decimal,
  /** `usedValue` over the mean of the days' closing values; null without either. */
  turnover: Decimal.nullable(),
  /** How long the stock lasts at the period's pace; null if nothing was used. */
  coverDays: z.int().nullable(),
});

export const InventoryRow = ProductLabel.extend({
  ...InventoryFigures.shape,
  category: z.string().nullable(),
  quantity: Decimal,
  usedQuantity: Decimal,
  abc: AbcClass,
  pace: StockPace.nullable(),
});
export type InventoryRow = z.infer<typeof InventoryRow>;

const StockGroup = z.object({ count: z.int(), value: Decimal, usedValue: Decimal });

export const InventoryReport = InventoryFigures.extend({
  period: DateSpan,
  grain: Grain,
  series: z.array(DateSpan.extend({ value: Decimal })),
  classes: z.array(StockGroup.extend({ abc: AbcClass })),
  categories: z.array(StockGroup.extend({ id: z.string(), name: z.string() })),
  idle: StockGroup,
}).meta({ id: 'InventoryReport' });
export type InventoryReport = z.infer<typeof InventoryReport>;

const InventoryRowsQuery = listQuery(
  ['name', 'value', 'usedValue', 'turnover', 'coverDays'],
  '-value',
).extend({
  ...PeriodQuery.shape,
  category: text(60).optional(),
  abc: AbcClass.optional(),
  pace: StockPace.optional(),
});
export type InventoryRowsQuery = Omit<z.infer<typeof InventoryRowsQuery>, keyof typeof PAGING>;

/** `pending` counts the events that the reports have yet to take in; null if a producer did not answer. */
export const ReportsState = z.object({ pending: z.int().nullable(), isStuck: z.boolean() });
export type ReportsState = z.infer<typeof ReportsState>;

export const MAY_SEE_REPORTS = anyOf('accounting:view', 'sales:view', 'products:view', 'customers:view');

const follows = ['sales', 'products', 'customers'] as const;
const ofSales = { method: 'GET', follows, access: allOf('sales:view') } as const;
const ofStock = { method: 'GET', follows, access: allOf('products:view') } as const;
const live = { method: 'POST', reply: AnalysisUpload, status: 201 } as const;

export const reportsApi = defineApi('bi', {
  getSalesReport: {
    ...ofSales,
    path: '/reports/sales',
    summary: `Sales and margin over a period (the last ${SALES_REPORT_DAYS} days unless given), against the one before`,
    query: SalesFilter,
    reply: SalesReport,
  },
  listSalesRows: {
    ...ofSales,
    path: '/reports/sales/rows',
    summary: 'The same by customer, product, category, seller, time or document',
    query: SalesRowsQuery,
    reply: pageOf(SalesRow).extend({ totals: SalesFigures }),
  },
  exportSalesRows: {
    ...ofSales,
    path: '/reports/sales/export',
    summary: 'All those rows as a file',
    query: SalesRowsQuery.omit(PAGING).extend(ExportQuery.shape),
    reply: FileBytes,
  },
  getInventoryReport: {
    ...ofStock,
    path: '/reports/inventory',
    summary: `Stock value, turnover, ABC classes and days of cover (over the last ${INVENTORY_REPORT_DAYS} days unless given)`,
    query: PeriodQuery,
    reply: InventoryReport,
  },
  listInventoryRows: {
    ...ofStock,
    path: '/reports/inventory/rows',
    summary: 'The same by product',
    query: InventoryRowsQuery,
    reply: pageOf(InventoryRow).extend({ totals: StockGroup }),
  },
  exportInventoryRows: {
    ...ofStock,
    path: '/reports/inventory/export',
    summary: 'All those rows as a file',
    query: InventoryRowsQuery.omit(PAGING).extend(ExportQuery.shape),
    reply: FileBytes,
  },
  getReportsState: {
    method: 'GET',
    path: '/reports/state',
    summary: 'Whether the reports have taken in every event',
    access: MAY_SEE_REPORTS,
    follows,
    reply: ReportsState,
  },
  rebuildReports: {
    method: 'POST',
    path: '/reports/rebuild',
    summary:
      "Empties the reports' data and reads it again from the feeds. A long rebuild goes on after the reply",
    access: allOf('company:manage'),
    afterTrial: true,
    reply: ReportsState,
  },
  readLiveSales: {
    ...live,
    path: '/uploads/sales',
    summary: "The company's own sales of the last 12 months, in place of an uploaded file",
    access: ofSales.access,
  },
  readLiveStock: {
    ...live,
    path: '/uploads/stock',
    summary: "The company's own stock and its pace, in place of an uploaded file",
    access: ofStock.access,
  },
});

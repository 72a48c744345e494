import * as z from 'zod';
import { DateInput, Decimal, MonthInput, PercentInput } from '../kit/fields';
import { FileBytes } from '../kit/files';
import { listQuery, pageOf, QueryFlag } from '../kit/lists';
import { ExportQuery } from '../kit/report-table';
import { defineApi } from '../kit/routes';
import { SourceDocument } from '../products/stock';
import { MAY_SEE_BOOKS, OrderedPeriodQuery, PeriodQuery, StatementLine } from './ledger';
import { AgeingSide } from './reports';

export const CASH_FLOW_NAMES = {
  customers: 'Müşterilerden tahsilatlar',
  suppliers: 'Satıcılara ve giderlere ödemeler',
  personnel: 'Personele ödemeler',
  taxes: 'Vergi ve SGK ödemeleri',
  other: 'Diğer giriş ve çıkışlar',
  assets: 'Duran varlık alım ve satımları',
  investments: 'Mali yatırımlar ve gelirleri',
  loans: 'Krediler',
  interest: 'Faiz ve finansman giderleri',
  owners: 'Sermaye ve ortaklar',
  exchange: 'Kur farklarının etkisi',
  'brought-in': 'Açılış bakiyesi olarak girilen nakit',
} as const;
export type CashFlowKind = keyof typeof CASH_FLOW_NAMES;
export const CashFlowKind = z.enum(Object.keys(CASH_FLOW_NAMES) as CashFlowKind[]);

/** Names the lines behind a figure. It is also the query of `GET /lines`. */
export const LineSelection = z.object({
  ...PeriodQuery.shape,
  /** Codes of any level, separated by commas. */
  accounts: z
    .string()
    .regex(/^[\d.]{1,10}(,[\d.]{1,10}){0,199}$/, 'Hesap kodları virgülle ayrılmalıdır')
    .optional(),
  /** Only the lines that cash was paid or received for, in these parts of the cash flow. */
  flows: z
    .string()
    .max(200)
    .refine(
      (flows) => flows.split(',').every((flow) => Object.hasOwn(CASH_FLOW_NAMES, flow)),
      'Nakit akışı kalemi geçersiz',
    )
    .optional(),
  /** Leaves out the entries that close a year on or after this date. */
  unclosedFrom: DateInput.optional(),
});
export type LineSelection = z.infer<typeof LineSelection>;

export const SelectedLine = StatementLine.omit({ balance: true });
export type SelectedLine = z.infer<typeof SelectedLine>;

export const SelectedLines = pageOf(SelectedLine).extend({
  debit: Decimal,
  credit: Decimal,
  balance: Decimal,
});
export type SelectedLines = z.infer<typeof SelectedLines>;

const StatementFigure = z.object({
  /** Signed as it counts towards its total: an expense, a contra account or cash paid is negative. */
  amount: Decimal,
  /** The lines that add up to it. A total whose parts cover different periods has none; its parts do. */
  lines: LineSelection.optional(),
  /** Instead of lines, where parties in debit and in credit are shown apart. */
  ageing: z.object({ side: AgeingSide, date: z.string() }).optional(),
});
export type StatementFigure = z.infer<typeof StatementFigure>;

export const StatementRow = z.object({
  /** An account's code, a line's letter, or the name of a total. */
  key: z.string(),
  label: z.string(),
  level: z.enum(['section', 'group', 'account', 'total']),
  current: StatementFigure,
  prior: StatementFigure,
});
export type StatementRow = z.infer<typeof StatementRow>;

export const FinancialStatement = z
  .object({
    title: z.string(),
    /** What each column covers, in words. */
    current: z.string(),
    prior: z.string(),
    /** The balance sheet has two, assets and liabilities; the others one. */
    parts: z.array(z.object({ title: z.string(), rows: z.array(StatementRow) })),
    notes: z.array(z.string()),
  })
  .meta({ id: 'FinancialStatement' });
export type FinancialStatement = z.infer<typeof FinancialStatement>;

/** With last year (its end, or the same days of it), or with what came just before. */
export const Comparison = z.enum(['year', 'previous']);
export type Comparison = z.infer<typeof Comparison>;

const compare = Comparison.default('year');
const AtDateQuery = z.object({ date: DateInput.optional(), compare });
export type AtDateQuery = z.infer<typeof AtDateQuery>;
const OverPeriodQuery = OrderedPeriodQuery.extend({ compare });
export type OverPeriodQuery = z.infer<typeof OverPeriodQuery>;

export const VAT_SECTION_NAMES = {
  sales: 'Satışlar',
  'purchase-returns': 'Alış iadeleri',
  purchases: 'Alışlar ve giderler',
  'sale-returns': 'Satış iadeleri',
  carried: 'Elle girilen devir',
} as const;
export type VatSection = keyof typeof VAT_SECTION_NAMES;
export const VatSection = z.enum(Object.keys(VAT_SECTION_NAMES) as VatSection[]);

const VatAmounts = z.object({
  base: Decimal,
  /** What goes on the return: a sale's KDV less any withheld, and all of a purchase's. */
  vat: Decimal,
  withheld: Decimal,
});

export const VatRow = VatAmounts.extend({ section: VatSection, rate: Decimal, priorVat: Decimal });
export type VatRow = z.infer<typeof VatRow>;

export const VAT_RESULT_NAMES = {
  output: 'Hesaplanan KDV',
  input: 'İndirilecek KDV',
  broughtForward: 'Önceki dönemden devreden KDV',
  payable: 'Ödenecek KDV',
  carriedForward: 'Sonraki döneme devreden KDV',
  withheldPayable: 'Sorumlu sıfatıyla ödenecek KDV (KDV-2)',
} as const;
export type VatResultName = keyof typeof VAT_RESULT_NAMES;
const VatResult = z.record(z.enum(Object.keys(VAT_RESULT_NAMES) as VatResultName[]), Decimal);

export const VatSummary = z
  .object({
    month: z.string(),
    priorMonth: z.string(),
    rows: z.array(VatRow),
    result: VatResult,
    prior: VatResult,
  })
  .meta({ id: 'VatSummary' });
export type VatSummary = z.infer<typeof VatSummary>;

export const VatLine = VatAmounts.extend({
  id: z.string(),
  entryId: z.string(),
  date: z.string(),
  description: z.string(),
  source: SourceDocument,
  section: VatSection,
  rate: Decimal,
});
export type VatLine = z.infer<typeof VatLine>;

export const VatLines = pageOf(VatLine).extend(VatAmounts.shape);
export type VatLines = z.infer<typeof VatLines>;

const VatQuery = z.object({ month: MonthInput.optional() });
export const VatLinesFilter = z.object({
  month: MonthInput,
  side: z.enum(['output', 'input']).optional(),
  section: VatSection.optional(),
  rate: PercentInput.optional(),
});
export type VatLinesFilter = z.infer<typeof VatLinesFilter>;

export const FORECAST_WEEKS = 13;

export const FORECAST_KIND_NAMES = {
  receivables: 'Alacaklar',
  chequesIn: 'Alınan çek ve senetler',
  payables: 'Borçlar',
  chequesOut: 'Verilen çek ve senetler',
} as const;
export type ForecastKind = keyof typeof FORECAST_KIND_NAMES;
export const ForecastKind = z.enum(Object.keys(FORECAST_KIND_NAMES) as ForecastKind[]);

export const ForecastWeek = z.object({
  from: z.string(),
  to: z.string(),
  /** Money out is negative. */
  amounts: z.record(ForecastKind, Decimal),
  /** For each amount, the first due date that it covers; absent where it takes in all that is overdue. */
  dueFrom: z.partialRecord(ForecastKind, z.string()),
  net: Decimal,
  closing: Decimal,
});
export type ForecastWeek = z.infer<typeof ForecastWeek>;

export const CashForecast = z
  .object({
    date: z.string(),
    opening: Decimal,
    /** The accounts that `opening` adds up, separated by commas. */
    cashAccounts: z.string(),
    overdueReceivables: Decimal,
    weeks: z.array(ForecastWeek),
  })
  .meta({ id: 'CashForecast' });
export type CashForecast = z.infer<typeof CashForecast>;

export const ForecastItem = z.object({
  id: z.string(),
  dueDate: z.string(),
  partyName: z.string(),
  source: SourceDocument,
  amount: Decimal,
});
export type ForecastItem = z.infer<typeof ForecastItem>;

const ForecastQuery = z.object({
  /** Expects overdue receivables in the first week. Overdue payables always are. */
  withOverdue: QueryFlag.default(false),
});

const report = <Query extends z.ZodObject, Reply extends z.ZodType>(
  path: string,
  summary: string,
  query: Query,
  reply: Reply,
): {
  method: 'GET';
  path: string;
  summary: string;
  access: typeof MAY_SEE_BOOKS;
  query: Query;
  reply: Reply;
} => ({
  method: 'GET',
  path,
  summary,
  access: MAY_SEE_BOOKS,
  query,
  reply,
});

const { format } = ExportQuery.shape;

export const statementsApi = defineApi('accounting', {
  getBalanceSheet: report(
    '/balance-sheet',
    'The balance sheet (bilanço) on a date, today unless given',
    AtDateQuery,
    FinancialStatement,
  ),
  exportBalanceSheet: report(
    '/balance-sheet/export',
    'The balance sheet as a file',
    AtDateQuery.extend({ format }),
    FileBytes,
  ),
  getIncomeStatement: report(
    '/income-statement',
    'The income statement (gelir tablosu), for the year to date unless given',
    OverPeriodQuery,
    FinancialStatement,
  ),
  exportIncomeStatement: report(
    '/income-statement/export',
    'The income statement as a file',
    OverPeriodQuery.extend({ format }),
    FileBytes,
  ),
  getCashFlow: report(
    '/cash-flow',
    'The cash flow statement by the direct method, for the year to date unless given',
    OverPeriodQuery,
    FinancialStatement,
  ),
  exportCashFlow: report(
    '/cash-flow/export',
    'The cash flow statement as a file',
    OverPeriodQuery.extend({ format }),
    FileBytes,
  ),
  listLines: report(
    '/lines',
    "The journal lines behind a statement's figure",
    listQuery(['date'], '-date').omit({ q: true }).extend(LineSelection.shape),
    SelectedLines,
  ),
  getVatSummary: report(
    '/vat-summary',
    "A month's KDV by rate, with tevkifat and the carry-forward",
    VatQuery,
    VatSummary,
  ),
  exportVatSummary: report(
    '/vat-summary/export',
    'The KDV summary as a file',
    VatQuery.extend({ format }),
    FileBytes,
  ),
  listVatLines: report(
    '/vat-lines',
    'The documents behind the KDV summary, one row for each rate; without `side` or `section`, input KDV is negative',
    listQuery(['date'], '-date').omit({ q: true }).extend(VatLinesFilter.shape),
    VatLines,
  ),
  exportVatLines: report(
    '/vat-lines/export',
    'Those documents as a file',
    VatLinesFilter.extend({ format }),
    FileBytes,
  ),
  getCashForecast: report(
    '/cash-forecast',
    'Cash over the next 13 weeks, from due dates and cheques',
    ForecastQuery,
    CashForecast,
  ),
  exportCashForecast: report(
    '/cash-forecast/export',
    'The cash forecast as a file',
    ForecastQuery.extend({ format }),
    FileBytes,
  ),
  listForecastItems: report(
    '/cash-forecast/items',
    'The open documents or cheques that fall due in a period',
    listQuery(['dueDate'], 'dueDate')
      .omit({ q: true })
      .extend({ ...PeriodQuery.shape, kind: ForecastKind }),
    pageOf(ForecastItem),
  ),
});

import { Controller } from '@nestjs/common';
import {
  statementsApi as api,
  type AtDateQuery,
  type CashForecast,
  type FileBytes,
  type FinancialStatement,
  type ForecastItem,
  type Input,
  type Page,
  type SelectedLines,
  type VatLines,
  type VatSummary,
} from '@ta/contracts';
import { monthOf } from '@ta/domain';
import { Handles, sendTable, type Context, type Exchange } from '@ta/service-kit';
import { freshenBooks } from '../postings/subscriptions';
import { readBalanceSheet } from './balance-sheet';
import { readCashFlow } from './cash-flow';
import { cashForecastTable, readCashForecast, readForecastItems } from './cash-forecast';
import { readIncomeStatement } from './income-statement';
import { statementTable } from './layout';
import { priorDate, spansOf } from './periods';
import { readBooks, sendBooksTable } from './read-books';
import { readSelectedLines } from './selected-lines';
import { readVatLines, readVatSummary, vatLinesTable, vatSummaryTable } from './vat-summary';

type Request<Name extends keyof typeof api> = Input<(typeof api)[Name]>;

const balanceSheet = (
  ctx: Context,
  { date = ctx.today(), compare }: AtDateQuery,
): Promise<FinancialStatement> =>
  readBooks(ctx, (reader) => readBalanceSheet(reader, date, priorDate(date, compare)));

@Controller()
export class StatementsController {
  @Handles(api.getBalanceSheet)
  balanceSheet(ctx: Context, { query }: Request<'getBalanceSheet'>): Promise<FinancialStatement> {
    return balanceSheet(ctx, query);
  }

  @Handles(api.exportBalanceSheet)
  async exportBalanceSheet(
    ctx: Context,
    { query }: Request<'exportBalanceSheet'>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    return sendTable(ctx, exchange, query.format, statementTable(await balanceSheet(ctx, query)));
  }

  @Handles(api.getIncomeStatement)
  incomeStatement(ctx: Context, { query }: Request<'getIncomeStatement'>): Promise<FinancialStatement> {
    return readBooks(ctx, (reader) => readIncomeStatement(reader, spansOf(query, ctx.today())));
  }

  @Handles(api.exportIncomeStatement)
  exportIncomeStatement(
    ctx: Context,
    { query }: Request<'exportIncomeStatement'>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    return sendBooksTable(ctx, exchange, query.format, async (reader) =>
      statementTable(await readIncomeStatement(reader, spansOf(query, ctx.today()))),
    );
  }

  @Handles(api.getCashFlow)
  cashFlow(ctx: Context, { query }: Request<'getCashFlow'>): Promise<FinancialStatement> {
    return readBooks(ctx, (reader) => readCashFlow(reader, spansOf(query, ctx.today())));
  }

  @Handles(api.exportCashFlow)
  exportCashFlow(ctx: Context, { query }: Request<'exportCashFlow'>, exchange: Exchange): Promise<FileBytes> {
    return sendBooksTable(ctx, exchange, query.format, async (reader) =>
      statementTable(await readCashFlow(reader, spansOf(query, ctx.today()))),
    );
  }

  @Handles(api.listLines)
  async lines(ctx: Context, { query }: Request<'listLines'>): Promise<SelectedLines> {
    await freshenBooks(ctx);
    return readSelectedLines(ctx, query);
  }

  @Handles(api.getVatSummary)
  vatSummary(ctx: Context, { query }: Request<'getVatSummary'>): Promise<VatSummary> {
    return readBooks(ctx, (reader) => readVatSummary(reader, query.month ?? monthOf(ctx.today())));
  }

  @Handles(api.exportVatSummary)
  exportVatSummary(
    ctx: Context,
    { query }: Request<'exportVatSummary'>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const { month = monthOf(ctx.today()), format } = query;
    return sendBooksTable(ctx, exchange, format, (reader) => vatSummaryTable(reader, month));
  }

  @Handles(api.listVatLines)
  async vatLines(ctx: Context, { query }: Request<'listVatLines'>): Promise<VatLines> {
    await freshenBooks(ctx);
    return readVatLines(ctx, query);
  }

  @Handles(api.exportVatLines)
  exportVatLines(ctx: Context, { query }: Request<'exportVatLines'>, exchange: Exchange): Promise<FileBytes> {
    return sendBooksTable(ctx, exchange, query.format, (reader) => vatLinesTable(reader, query));
  }

  @Handles(api.getCashForecast)
  forecast(ctx: Context, { query }: Request<'getCashForecast'>): Promise<CashForecast> {
    return readBooks(ctx, (reader) => readCashForecast(reader, ctx.today(), query.withOverdue));
  }

  @Handles(api.exportCashForecast)
  exportForecast(
    ctx: Context,
    { query }: Request<'exportCashForecast'>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    return sendBooksTable(ctx, exchange, query.format, (reader) =>
      cashForecastTable(reader, ctx.today(), query.withOverdue),
    );
  }

  @Handles(api.listForecastItems)
  async forecastItems(ctx: Context, { query }: Request<'listForecastItems'>): Promise<Page<ForecastItem>> {
    await ctx.freshen('sales');
    return readForecastItems(ctx, query);
  }
}

import { Controller } from '@nestjs/common';
import {
  reportsApi,
  type AnalysisUpload,
  type FileBytes,
  type Input,
  type InventoryReport,
  type Reply,
  type ReportsState,
  type SalesReport,
} from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import {
  Handles,
  pageFrom,
  readBacklog,
  sendTable,
  type Context,
  type Exchange,
  type Reader,
} from '@ta/service-kit';
import { addUpload } from '../analysis/uploads';
import { freshenProjection, rebuildProjection } from '../projection/projection';
import { readInventoryReport } from './inventory-report';
import { readInventoryRows } from './inventory-rows';
import { liveSales, liveStock } from './live-tables';
import { describeFilter } from './names';
import { inventoryTable, salesTable } from './report-tables';
import { readSalesReport } from './sales-report';
import { readSalesRows } from './sales-rows';

type Api = typeof reportsApi;

/** Catches up, then reads one moment, so that a report's parts add up to its total. */
async function report<T>(
  ctx: Context,
  read: (reader: Reader, today: BusinessDate) => Promise<T>,
): Promise<T> {
  await freshenProjection(ctx);
  return ctx.report((reader) => read(reader, ctx.today()));
}

@Controller()
export class ReportsController {
  @Handles(reportsApi.getSalesReport)
  getSalesReport(ctx: Context, { query }: Input<Api['getSalesReport']>): Promise<SalesReport> {
    return report(ctx, (reader, today) => readSalesReport(reader, query, today));
  }

  @Handles(reportsApi.listSalesRows)
  async listSalesRows(
    ctx: Context,
    { query }: Input<Api['listSalesRows']>,
  ): Promise<Reply<Api['listSalesRows']>> {
    const { groups, present, totals } = await report(ctx, (reader, today) =>
      readSalesRows(reader, query, today),
    );
    return { ...pageFrom(groups, query, present), totals };
  }

  @Handles(reportsApi.exportSalesRows)
  async exportSalesRows(
    ctx: Context,
    { query }: Input<Api['exportSalesRows']>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const rows = await report(ctx, (reader, today) => readSalesRows(reader, query, today));
    return sendTable(ctx, exchange, query.format, salesTable(rows, query, await describeFilter(ctx, query)));
  }

  @Handles(reportsApi.getInventoryReport)
  getInventoryReport(ctx: Context, { query }: Input<Api['getInventoryReport']>): Promise<InventoryReport> {
    return report(ctx, (reader, today) => readInventoryReport(reader, query, today));
  }

  @Handles(reportsApi.listInventoryRows)
  async listInventoryRows(
    ctx: Context,
    { query }: Input<Api['listInventoryRows']>,
  ): Promise<Reply<Api['listInventoryRows']>> {
    const { rows, totals } = await report(ctx, (reader, today) => readInventoryRows(reader, query, today));
    return { ...pageFrom(rows, query, (row) => row), totals };
  }

  @Handles(reportsApi.exportInventoryRows)
  async exportInventoryRows(
    ctx: Context,
    { query }: Input<Api['exportInventoryRows']>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const rows = await report(ctx, (reader, today) => readInventoryRows(reader, query, today));
    return sendTable(ctx, exchange, query.format, inventoryTable(rows, query));
  }

  @Handles(reportsApi.getReportsState)
  async getReportsState(ctx: Context): Promise<ReportsState> {
    await freshenProjection(ctx);
    return readBacklog(ctx);
  }

  @Handles(reportsApi.rebuildReports)
  rebuildReports(ctx: Context): Promise<ReportsState> {
    return rebuildProjection(ctx);
  }

  @Handles(reportsApi.readLiveSales)
  async readLiveSales(ctx: Context): Promise<AnalysisUpload> {
    return addUpload(ctx, await report(ctx, liveSales));
  }

  @Handles(reportsApi.readLiveStock)
  async readLiveStock(ctx: Context): Promise<AnalysisUpload> {
    return addUpload(ctx, await report(ctx, liveStock));
  }
}

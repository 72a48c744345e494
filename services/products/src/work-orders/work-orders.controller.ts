import { Controller } from '@nestjs/common';
import {
  workOrdersApi as api,
  type Input,
  type Page,
  type WorkOrder,
  type WorkOrderRow,
} from '@ta/contracts';
import { Handles, listPage, searchFilter, type Context } from '@ta/service-kit';
import { readItems } from '../catalogue/read-items';
import { closeWorkOrder, startWorkOrder } from './change-work-order';
import { openWorkOrder } from './open-work-order';
import { presentRow, presentWorkOrder } from './present';
import { recordOutput } from './record-output';
import { cancelWorkOrder, reverseOutput } from './take-back';
import { OPEN, WorkOrders } from './work-order.model';

@Controller()
export class WorkOrdersController {
  @Handles(api.listWorkOrders)
  async list(ctx: Context, { query }: Input<typeof api.listWorkOrders>): Promise<Page<WorkOrderRow>> {
    const { q, status, productId } = query;
    const filter = {
      ...searchFilter(q),
      ...(status && (status === 'open' ? OPEN : { status })),
      ...(productId && { productId }),
    };
    const request = { query, filter, sorts: { number: 'number' }, omit: ['materials', 'outputs'] };
    const page = await listPage(ctx.db(WorkOrders), request, (order) => order);
    const itemOf = await readItems(
      ctx,
      page.items.map((order) => order.productId),
    );
    return { ...page, items: page.items.map((order) => presentRow(order, itemOf)) };
  }

  @Handles(api.getWorkOrder)
  async get(ctx: Context, { params }: Input<typeof api.getWorkOrder>): Promise<WorkOrder> {
    await ctx.freshen('sales');
    return ctx.snapshot(async (reader) =>
      presentWorkOrder(reader, await reader.db(WorkOrders).get(params.id, 'İş emri')),
    );
  }

  @Handles(api.createWorkOrder)
  async create(ctx: Context, { body }: Input<typeof api.createWorkOrder>): Promise<WorkOrder> {
    await ctx.freshen('sales');
    return ctx.command(async (tx) => presentWorkOrder(tx, await openWorkOrder(tx, body, ctx.today())));
  }

  @Handles(api.startWorkOrder)
  start(ctx: Context, { params }: Input<typeof api.startWorkOrder>): Promise<WorkOrder> {
    return startWorkOrder(ctx, params.id);
  }

  @Handles(api.recordOutput)
  record(ctx: Context, { params, body }: Input<typeof api.recordOutput>): Promise<WorkOrder> {
    return recordOutput(ctx, params.id, body);
  }

  @Handles(api.reverseOutput)
  reverse(ctx: Context, { params, body }: Input<typeof api.reverseOutput>): Promise<WorkOrder> {
    return reverseOutput(ctx, params.id, params.outputId, body);
  }

  @Handles(api.closeWorkOrder)
  close(ctx: Context, { params }: Input<typeof api.closeWorkOrder>): Promise<WorkOrder> {
    return closeWorkOrder(ctx, params.id);
  }

  @Handles(api.cancelWorkOrder)
  cancel(ctx: Context, { params, body }: Input<typeof api.cancelWorkOrder>): Promise<WorkOrder> {
    return cancelWorkOrder(ctx, params.id, body);
  }
}

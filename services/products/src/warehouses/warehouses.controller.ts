import { Controller } from '@nestjs/common';
import {
  warehousesApi as api,
  type Input,
  type Page,
  type Reply,
  type StockedWarehouse,
  type Warehouse,
  type WarehouseLevel,
} from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import {
  archiveWarehouse,
  createWarehouse,
  makeDefault,
  restoreWarehouse,
  updateWarehouse,
} from './change-warehouse';
import { listItemLevels, listWarehouses, listWarehouseStock, readTotals } from './warehouse-stock';
import { findWarehouse, presentWarehouse, Warehouses } from './warehouse.model';

@Controller()
export class WarehousesController {
  @Handles(api.listWarehouses)
  list(ctx: Context, { query }: Input<typeof api.listWarehouses>): Promise<Page<Warehouse>> {
    return listWarehouses(ctx, query);
  }

  @Handles(api.listWarehouseTotals)
  async listTotals(
    ctx: Context,
    { query }: Input<typeof api.listWarehouseTotals>,
  ): Promise<Page<StockedWarehouse>> {
    await ctx.freshen('sales');
    const page = await listWarehouses(ctx, query);
    return { ...page, items: page.items.map(await readTotals(ctx, page.items)) };
  }

  @Handles(api.getWarehouse)
  async get(ctx: Context, { params }: Input<typeof api.getWarehouse>): Promise<StockedWarehouse> {
    await ctx.freshen('sales');
    const warehouse = presentWarehouse(await ctx.db(Warehouses).get(params.id, 'Depo'));
    const withTotals = await readTotals(ctx, [warehouse]);
    return withTotals(warehouse);
  }

  @Handles(api.createWarehouse)
  create(ctx: Context, { body }: Input<typeof api.createWarehouse>): Promise<Warehouse> {
    return createWarehouse(ctx, body);
  }

  @Handles(api.updateWarehouse)
  update(ctx: Context, { params, body }: Input<typeof api.updateWarehouse>): Promise<Warehouse> {
    return updateWarehouse(ctx, params.id, body);
  }

  @Handles(api.makeDefaultWarehouse)
  makeDefault(ctx: Context, { params }: Input<typeof api.makeDefaultWarehouse>): Promise<Warehouse> {
    return makeDefault(ctx, params.id);
  }

  @Handles(api.archiveWarehouse)
  archive(ctx: Context, { params }: Input<typeof api.archiveWarehouse>): Promise<Warehouse> {
    return archiveWarehouse(ctx, params.id);
  }

  @Handles(api.restoreWarehouse)
  restore(ctx: Context, { params }: Input<typeof api.restoreWarehouse>): Promise<Warehouse> {
    return restoreWarehouse(ctx, params.id);
  }

  @Handles(api.listWarehouseStock)
  async listStock(ctx: Context, input: Input<typeof api.listWarehouseStock>): Promise<Page<WarehouseLevel>> {
    await ctx.freshen('sales');
    return listWarehouseStock(ctx, input);
  }

  @Handles(api.listItemLevels)
  async listLevels(
    ctx: Context,
    { params }: Input<typeof api.listItemLevels>,
  ): Promise<Reply<typeof api.listItemLevels>> {
    await ctx.freshen('sales');
    return ctx.snapshot(async (reader) => ({ items: await listItemLevels(reader, params.id) }));
  }

  @Handles(api.findWarehouse)
  async find(
    ctx: Context,
    { query }: Input<typeof api.findWarehouse>,
  ): Promise<Reply<typeof api.findWarehouse>> {
    const found = await findWarehouse(ctx, query.id);
    return { warehouse: found && presentWarehouse(found) };
  }
}

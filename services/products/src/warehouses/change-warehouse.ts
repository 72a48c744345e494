import { MAX_WAREHOUSES, type Warehouse, type WarehouseChanges, type WarehouseInput } from '@ta/contracts';
import { sortKey } from '@ta/domain';
import {
  applyChanges,
  checkVersion,
  conflict,
  newId,
  type Context,
  type Reader,
  type Transaction,
} from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { Counts } from '../counts/count.model';
import {
  blankWarehouse,
  findWarehouse,
  presentWarehouse,
  saveWarehouse,
  usableWarehouse,
  Warehouses,
  type WarehouseFacts,
} from './warehouse.model';

function saveAudited(
  tx: Transaction,
  facts: WarehouseFacts,
  action: string,
  what: string,
): Promise<Warehouse> {
  tx.audit({ action: `warehouse.${action}`, recordId: facts._id, summary: `${facts.name} ${what}` });
  return saveWarehouse(tx, facts);
}

async function checkNameIsFree(reader: Reader, { _id, name }: WarehouseFacts): Promise<void> {
  const namesake = await reader.db(Warehouses).findOne({ sortName: sortKey(name), _id: { $ne: _id } });
  if (!namesake) return;
  const where = namesake.isArchived ? 'arşivde' : 'zaten';
  throw conflict('warehouse/name-taken', `${namesake.name} adında bir depo ${where} var`, 'name');
}

export function createWarehouse(ctx: Context, input: WarehouseInput): Promise<Warehouse> {
  return ctx.command(async (tx) => {
    if ((await tx.db(Warehouses).count()) >= MAX_WAREHOUSES)
      throw conflict(
        'warehouse/too-many',
        `Arşivdekilerle birlikte en fazla ${MAX_WAREHOUSES} depo açılabilir`,
      );
    const facts = applyChanges(blankWarehouse(tx, newId(), input.name), input);
    await checkNameIsFree(tx, facts);
    return saveAudited(tx, facts, 'created', 'depo kartı açıldı');
  });
}

export function updateWarehouse(
  ctx: Context,
  id: string,
  { version, ...changes }: WarehouseChanges,
): Promise<Warehouse> {
  return ctx.command(async (tx) => {
    const current = await tx.db(Warehouses).get(id, 'Depo');
    checkVersion(current, version);
    const facts = applyChanges(current, changes);
    await checkNameIsFree(tx, facts);
    return saveAudited(tx, facts, 'updated', 'depo kartı güncellendi');
  });
}

export function makeDefault(ctx: Context, id: string): Promise<Warehouse> {
  return ctx.command(async (tx) => {
    const warehouse = await tx.db(Warehouses).get(id, 'Depo');
    if (warehouse.isDefault) return presentWarehouse(warehouse);
    await usableWarehouse(tx, id);
    const former = await findWarehouse(tx);
    if (former) await saveWarehouse(tx, { ...former, isDefault: false });
    return saveAudited(tx, { ...warehouse, isDefault: true }, 'made-default', 'varsayılan depo yapıldı');
  });
}

export async function archiveWarehouse(ctx: Context, id: string): Promise<Warehouse> {
  await ctx.freshen('sales');
  return ctx.command(async (tx) => {
    const warehouse = await tx.db(Warehouses).get(id, 'Depo');
    if (warehouse.isArchived) return presentWarehouse(warehouse);
    const refusal = (code: string, cause: string): Error =>
      conflict(`warehouse/${code}`, `${warehouse.name} arşivlenemez: ${cause}`);
    if (warehouse.isDefault) throw refusal('is-default', 'önce başka bir depoyu varsayılan yapın');
    const stocked = await tx.db(Items).count({ 'levels.warehouseId': id });
    if (stocked > 0)
      throw refusal('not-empty', `içinde ${stocked} çeşit ürün var; önce başka depoya aktarın`);
    const count = await tx.db(Counts).findOne({ warehouseId: id, status: 'open' });
    if (count) throw refusal('being-counted', `${count.number} numaralı sayım sürüyor`);
    return saveAudited(tx, { ...warehouse, isArchived: true }, 'archived', 'arşivlendi');
  });
}

export function restoreWarehouse(ctx: Context, id: string): Promise<Warehouse> {
  return ctx.command(async (tx) => {
    const warehouse = await tx.db(Warehouses).get(id, 'Depo');
    if (!warehouse.isArchived) return presentWarehouse(warehouse);
    return reopenWarehouse(tx, warehouse);
  });
}

export function reopenWarehouse(tx: Transaction, warehouse: WarehouseFacts): Promise<Warehouse> {
  return saveAudited(tx, { ...warehouse, isArchived: false }, 'restored', 'arşivden çıkarıldı');
}

import { WarehouseSaved, type Warehouse } from '@ta/contracts';
import { searchWords, sortKey } from '@ta/domain';
import {
  conflict,
  defineModel,
  field,
  invalidField,
  type Reader,
  type RecordOf,
  type Transaction,
} from '@ta/service-kit';

export const Warehouses = defineModel(
  'warehouses',
  {
    name: field.text(),
    address: field.nullable(field.text()),
    note: field.nullable(field.text()),
    isDefault: field.flag(),
    isArchived: field.flag(),
    sortName: field.text(),
    words: field.list(field.text()),
    version: field.integer(),
    createdAt: field.moment(),
  },
  [[{ sortName: 1, _id: 1 }]],
);

export type WarehouseRecord = RecordOf<typeof Warehouses>;
export type WarehouseFacts = Omit<WarehouseRecord, 'sortName' | 'words'>;

export function presentWarehouse(warehouse: WarehouseFacts): Warehouse {
  const { _id, name, address, note, isDefault, isArchived, version, createdAt } = warehouse;
  return { id: _id, name, address, note, isDefault, isArchived, version, createdAt: createdAt.toISOString() };
}

/** Stores and announces the next version of a warehouse. */
export async function saveWarehouse(tx: Transaction, facts: WarehouseFacts): Promise<Warehouse> {
  const { name, version } = facts;
  const record = { ...facts, version: version + 1, sortName: sortKey(name), words: searchWords(name) };
  await tx.db(Warehouses).save(record);
  const warehouse = presentWarehouse(record);
  tx.emit(WarehouseSaved, warehouse);
  return warehouse;
}

export function blankWarehouse({ now }: Transaction, _id: string, name: string): WarehouseFacts {
  return {
    _id,
    name,
    address: null,
    note: null,
    isDefault: false,
    isArchived: false,
    version: 0,
    createdAt: now,
  };
}

export async function openFirstWarehouse(tx: Transaction): Promise<void> {
  await saveWarehouse(tx, { ...blankWarehouse(tx, `${tx.companyId}_main`, 'Merkez Depo'), isDefault: true });
}

/** The warehouse with this id or, with none, the default. */
export async function findWarehouse(reader: Reader, id?: string | null): Promise<WarehouseRecord | null> {
  const warehouses = reader.db(Warehouses);
  return id ? warehouses.findById(id) : ((await warehouses.few({ isDefault: true }))[0] ?? null);
}

/** The same, for a request that moves goods: one that is missing or archived is refused at `path`. */
export async function usableWarehouse(
  reader: Reader,
  id?: string | null,
  path = 'warehouseId',
): Promise<WarehouseRecord> {
  const warehouse = await findWarehouse(reader, id);
  if (!warehouse) throw invalidField(path, 'Depo bulunamadı');
  if (warehouse.isArchived)
    throw conflict('warehouse/archived', `${warehouse.name} arşivde; önce arşivden çıkarın`, path);
  return warehouse;
}

export type WarehouseNames = (id: string) => string;

export async function readWarehouseNames(reader: Reader): Promise<WarehouseNames> {
  const names = new Map((await reader.db(Warehouses).find()).map(({ _id, name }) => [_id, name]));
  return (id) => names.get(id) ?? '';
}

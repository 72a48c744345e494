import type {
  Input,
  ItemLevel,
  Page,
  StockedWarehouse,
  Warehouse,
  WarehouseLevel,
  warehousesApi,
} from '@ta/contracts';
import { money, quantity, sumBy, type Money } from '@ta/domain';
import { listPage, searchFilter, type Reader } from '@ta/service-kit';
import { Items, type ItemRecord } from '../catalogue/item.model';
import { heldIn, Holds, type HoldRecord } from '../holds/hold.model';
import { labelOf, levelOf, valueIn } from './levels';
import { presentWarehouse, Warehouses } from './warehouse.model';

export function listWarehouses(
  reader: Reader,
  query: Input<typeof warehousesApi.listWarehouses>['query'],
): Promise<Page<Warehouse>> {
  const filter = { isArchived: query.archived ?? false, ...searchFilter(query.q) };
  return listPage(reader.db(Warehouses), { query, filter, sorts: { name: 'sortName' } }, presentWarehouse);
}

type Level = Pick<ItemLevel, 'quantity' | 'held' | 'available' | 'value'>;

function presentLevel(item: ItemRecord, warehouseId: string, holds: HoldRecord[]): Level {
  const level = levelOf(item, warehouseId);
  const held = sumBy(heldIn(holds, item._id, warehouseId), (hold) => hold.quantity);
  return {
    quantity: quantity.format(level),
    held: quantity.format(held),
    available: quantity.format(level - held),
    value: money.format(valueIn(item, warehouseId)),
  };
}

export async function listItemLevels(reader: Reader, itemId: string): Promise<ItemLevel[]> {
  const item = await reader.db(Items).get(itemId, 'Ürün');
  const holds = await reader.db(Holds).find({ 'lines.itemId': itemId });
  const warehouses = await reader
    .db(Warehouses)
    .find({ isArchived: false }, { sort: { isDefault: -1, sortName: 1 } });
  return warehouses.map(({ _id, name }) => ({
    warehouseId: _id,
    warehouseName: name,
    ...presentLevel(item, _id, holds),
  }));
}

export async function listWarehouseStock(
  reader: Reader,
  { params, query }: Input<typeof warehousesApi.listWarehouseStock>,
): Promise<Page<WarehouseLevel>> {
  const { _id: warehouseId } = await reader.db(Warehouses).get(params.id, 'Depo');
  const holds = await reader.db(Holds).find({ warehouseId });
  const filter = { 'levels.warehouseId': warehouseId, ...searchFilter(query.q) };
  return listPage(
    reader.db(Items),
    { query, filter, sorts: { name: 'sortName', code: 'sortCode' } },
    (item) => ({
      ...labelOf(item),
      ...presentLevel(item, warehouseId, holds),
    }),
  );
}

// `valueIn` for the database: 128-bit decimals hold the product exactly, and it rounds half up.
const SHARE = {
  $divide: [{ $multiply: [{ $toDecimal: '$stock.value' }, '$levels.quantity'] }, '$stock.quantity'],
};
const VALUE_IN_WAREHOUSE = { $toLong: { $floor: { $add: [SHARE, { $toDecimal: '0.5' }] } } };

/** Returns a function that adds to any of these warehouses what it holds. */
export async function readTotals(
  reader: Reader,
  warehouses: Warehouse[],
): Promise<(warehouse: Warehouse) => StockedWarehouse> {
  const rows = await reader.db(Items).aggregate<{ _id: string; productCount: number; value: Money }>([
    { $match: { 'levels.warehouseId': { $in: warehouses.map(({ id }) => id) } } },
    { $unwind: '$levels' },
    {
      $group: {
        _id: '$levels.warehouseId',
        productCount: { $sum: 1 },
        value: { $sum: VALUE_IN_WAREHOUSE },
      },
    },
  ]);
  return (warehouse) => {
    const { productCount = 0, value = 0n } = rows.find((row) => row._id === warehouse.id) ?? {};
    return { ...warehouse, productCount, value: money.format(value) };
  };
}

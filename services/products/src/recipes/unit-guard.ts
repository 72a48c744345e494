import { conflict, type Reader } from '@ta/service-kit';
import type { ItemRecord } from '../catalogue/item.model';
import { OPEN, WorkOrders } from '../work-orders/work-order.model';
import { Recipes } from './recipe.model';

/** Recipes and work orders count in an item's own unit, so 5 kg must not quietly become 5 g. */
export async function checkUnitIsFree(reader: Reader, { _id, name }: ItemRecord): Promise<void> {
  const isInUse =
    (await reader.db(Recipes).findOne({ $or: [{ _id }, { 'components.productId': _id }] })) ??
    (await reader
      .db(WorkOrders)
      .findOne({ ...OPEN, $or: [{ productId: _id }, { 'materials.productId': _id }] }));
  if (isInUse)
    throw conflict(
      'item/unit-fixed',
      `${name} bir reçetede ya da iş emrinde geçtiği için birimi değiştirilemez`,
      'unit',
    );
}

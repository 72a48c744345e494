import type { WorkOrderInput } from '@ta/contracts';
import { divideHalfUp, money, quantity, searchWords, type BusinessDate } from '@ta/domain';
import { invalidField, newId, type Transaction } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { Recipes } from '../recipes/recipe.model';
import { materialsFor } from '../recipes/requirements';
import { nextNumber } from '../stock/numbering';
import { usableWarehouse } from '../warehouses/warehouse.model';
import { WorkOrders, type WorkOrderRecord } from './work-order.model';

export async function openWorkOrder(
  tx: Transaction,
  { productId, dueDate = null, note = null, ...input }: WorkOrderInput,
  today: BusinessDate,
): Promise<WorkOrderRecord> {
  const item = await tx.db(Items).findById(productId);
  if (!item) throw invalidField('productId', 'Ürün bulunamadı');
  const recipe = await tx.db(Recipes).findById(productId);
  if (!recipe) throw invalidField('productId', `${item.name} için önce reçete tanımlayın`);
  const warehouse = await usableWarehouse(tx, input.warehouseId);

  const count = quantity.parse(input.quantity);
  const materials = materialsFor(recipe, count);
  const labour = divideHalfUp(recipe.labour * count, recipe.batch);
  const overhead = divideHalfUp(recipe.overhead * count, recipe.batch);
  if (materials.some((material) => material.quantity > quantity.max) || labour + overhead > money.max) {
    throw invalidField('quantity', `${item.name} için bu miktar çok büyük; birkaç iş emrine bölün`);
  }

  const number = await nextNumber(tx, 'URT', today);
  const order: WorkOrderRecord = {
    _id: newId(),
    number,
    date: today,
    dueDate,
    productId,
    warehouseId: warehouse._id,
    quantity: count,
    materials,
    labour,
    overhead,
    note,
    outputs: [],
    produced: 0n,
    status: 'planned',
    cancellationReason: null,
    words: searchWords(number, item.name, item.code),
    createdAt: tx.now,
  };
  await tx.db(WorkOrders).insert(order);
  tx.audit({
    action: 'work-order.planned',
    recordId: order._id,
    summary: `${number} numaralı iş emri açıldı: ${item.name}`,
  });
  return order;
}

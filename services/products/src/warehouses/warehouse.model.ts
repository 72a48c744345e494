import { defineModel, field, type Reader, type Transaction } from '@ta/service-kit';

export const Warehouses = defineModel('warehouses', { name: field.text(), createdAt: field.moment() });

/** Derived from the company, so that a move can name it without a query. */
export const defaultWarehouseId = ({ companyId }: Reader): string => `${companyId}_main`;

export function openDefaultWarehouse(tx: Transaction): Promise<void> {
  return tx.db(Warehouses).insert({ _id: defaultWarehouseId(tx), name: 'Merkez Depo', createdAt: tx.now });
}

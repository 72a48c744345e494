import {
  countsApi,
  itemsApi,
  stockDocumentsApi,
  warehousesApi,
  type StockDocumentInput,
} from '@ta/contracts';
import { addDays } from '@ta/domain';
import type { Chapter } from '../sample';
import { GOODS } from './catalogue';

type Counts = Record<string, number>;

/** A second warehouse with its opening stock, two transfers, some waste, a posted count and one under way. */
export const warehouses: Chapter = {
  name: 'warehouses',
  async write(sample) {
    const itemCoded = await sample.idsBy(itemsApi.listItems, 'code');
    const { id: warehouseId } = await sample.send(warehousesApi.createWarehouse, {
      body: { name: 'Şube Deposu', address: 'Örnek Sanayi Sitesi, C Blok No: 4' },
    });

    async function move(
      daysAgo: number,
      head: Omit<StockDocumentInput, 'lines'>,
      counts: Counts,
    ): Promise<void> {
      const lines = GOODS.filter(({ code }) => code in counts).map(({ code, cost }) => ({
        productId: itemCoded(code),
        quantity: String(counts[code]),
        unitCost: head.type === 'opening' ? String(cost) : null,
      }));
      await sample.send(stockDocumentsApi.postStockDocument, {
        body: { ...head, date: addDays(sample.today, -daysAgo), lines },
      });
    }

    async function count(head: { asOf?: string; note: string }, counts: Counts): Promise<string> {
      const { id } = await sample.send(countsApi.openCount, { body: { warehouseId, ...head } });
      for (const [barcode, counted] of Object.entries(counts))
        await sample.send(countsApi.scanIntoCount, {
          params: { id },
          body: { barcode, quantity: String(counted) },
        });
      return id;
    }

    const toBranch = { type: 'transfer', toWarehouseId: warehouseId } as const;
    await move(9, { type: 'opening', warehouseId }, { 'ICK-106': 18, 'TMZ-104': 24 });
    await move(8, { ...toBranch, reason: 'Şubenin haftalık ihtiyacı' }, { 'ICK-105': 20, 'TMZ-103': 12 });
    await move(5, { type: 'waste', warehouseId, reason: 'İndirirken düşüp kırıldı' }, { 'ICK-106': 2 });
    const id = await count(
      { asOf: addDays(sample.today, -3), note: 'Haftalık raf sayımı' },
      { 'ICK-105': 19, 'ICK-106': 16, 'TMZ-103': 13, 'TMZ-104': 24 },
    );
    await sample.send(countsApi.postCount, { params: { id }, body: {} });
    await move(1, { ...toBranch, reason: 'Azalan raflar için' }, { 'ICK-105': 6 });
    await count({ note: 'İçecek rafları' }, { 'ICK-105': 24 });
  },
};

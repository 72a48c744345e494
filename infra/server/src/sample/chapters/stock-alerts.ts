import { itemsApi, stockDocumentsApi } from '@ta/contracts';
import { addDays, quantity } from '@ta/domain';
import type { Chapter } from '../sample';

const RUNNING_LOW = ['BKL-101', 'YAG-102', 'TMZ-105'];

const UNSOLD = [
  { code: 'AMB-201', name: 'Hediyelik Koli Kutusu (25’li)', cost: '410', count: '36', daysAgo: 150 },
  { code: 'AMB-202', name: 'Dondurma Kabı (500’lü)', cost: '560', count: '14', daysAgo: 110 },
];

/** Three products below their minimum, for the bell, and two that nobody buys, for the slow movers. */
export const stockAlerts: Chapter = {
  name: 'stock-alerts',
  async write(sample) {
    const itemCoded = await sample.idsBy(itemsApi.listItems, 'code');
    for (const code of RUNNING_LOW) {
      const params = { id: itemCoded(code) };
      const { stock } = await sample.send(itemsApi.getItem, { params });
      // A round figure above whatever the trade has left.
      const tens = quantity.parse(stock.quantity) / (10n * quantity.one) + 2n;
      await sample.send(itemsApi.updateItem, { params, body: { minimumStock: String(tens * 10n) } });
    }

    for (const { code, name, cost, count, daysAgo } of UNSOLD) {
      const { id } = await sample.send(itemsApi.createItem, {
        body: { code, name, unit: 'PA', category: 'Ambalaj', purchasePrice: cost },
      });
      await sample.send(stockDocumentsApi.postStockDocument, {
        body: {
          type: 'opening',
          date: addDays(sample.today, -daysAgo),
          lines: [{ productId: id, quantity: count, unitCost: cost }],
        },
      });
    }
  },
};

import { documentsApi, recurringApi } from '@ta/contracts';
import { startOfMonth } from '@ta/domain';
import type { Chapter } from '../sample';

/** A standing order: one customer's invoice comes back as a draft at the start of each month. */
export const recurring: Chapter = {
  name: 'recurring',
  async write(sample) {
    const { items } = await sample.send(documentsApi.listDocuments, {
      query: { type: 'invoice', direction: 'sale', status: 'issued', sort: 'number', limit: 1 },
    });
    for (const { id: documentId } of items) {
      await sample.send(recurringApi.createRecurrence, {
        body: { documentId, frequency: 'monthly', firstDate: startOfMonth(sample.today, 1), issue: false },
      });
    }
  },
};

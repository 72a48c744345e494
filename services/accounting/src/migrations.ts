import type { Migration } from '@ta/service-kit';
import { DueTotals, OpenItems } from './open-items/open-item.model';

export const migrations: Migration[] = [
  {
    // Version 1 keeps no totals by due date, and has the ageing's index in another order.
    version: 2,
    async up(db) {
      await DueTotals.rebuild(db);
      // The start then makes today's indexes.
      await db.collection(OpenItems.collection).dropIndexes();
    },
  },
];

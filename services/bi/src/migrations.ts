import type { Migration } from '@ta/service-kit';
import { Facts, ProductTotals, SellerTotals } from './projection/projection.model';

export const migrations: Migration[] = [
  {
    // Version 1 has no `lateValue`, and no stock value in the sellers' totals.
    version: 2,
    async up(db) {
      const daysBefore = { $subtract: [{ $toLong: { $substrBytes: ['$date', 8, 2] } }, 1] };
      await db
        .collection(Facts.collection)
        .updateMany({ stockValue: { $exists: true } }, [
          { $set: { lateValue: { $multiply: ['$stockValue', daysBefore] } } },
        ]);
      await ProductTotals.rebuild(db);
      await SellerTotals.rebuild(db);
    },
  },
];

import type { CatalogueItem, SourceDocument } from '@ta/contracts';
import { daysBetween, quantity, type BusinessDate } from '@ta/domain';
import { defineModel, field, type RecordOf } from '@ta/service-kit';

const MEASURES = {
  net: field.scaled(),
  returned: field.scaled(),
  soldQuantity: field.scaled(quantity),
  cost: field.scaled(),
  stockQuantity: field.scaled(quantity),
  stockValue: field.scaled(),
  usedQuantity: field.scaled(quantity),
  usedValue: field.scaled(),
};
export type Measure = keyof typeof MEASURES;

/**
 * What one document did to one product on one day. Sales and products each add their part, so it does not matter
 * whose event comes first. A measure that was never added to is missing; read facts by summing them.
 */
export const Facts = defineModel(
  'reportFacts',
  {
    date: field.text(),
    /** `date` as a number, to weigh a value by the days that it stood. */
    day: field.integer(),
    source: field.json<SourceDocument>(),
    productId: field.nullable(field.text()),
    /** Set where it bears on sales or their cost. */
    isSale: field.flag(),
    partyId: field.text(),
    sellerId: field.text(),
    ...MEASURES,
  },
  [[{ date: 1 }]],
);
export type Fact = RecordOf<typeof Facts>;

export const dayNumberOf = (date: BusinessDate): number => daysBetween('2000-01-01', date);

/** Whose sale each sales document is, under the document's id. */
export const Sellers = defineModel('reportSellers', { sellerId: field.text(), name: field.text() }, [
  [{ sellerId: 1, _id: 1 }],
]);

export const Products = defineModel('reportProducts', {
  code: field.text(),
  name: field.text(),
  unit: field.text<CatalogueItem['unit']>(),
  /** `NO_GROUP` if it has none. */
  category: field.text(),
  minimumStock: field.nullable(field.text()),
  archived: field.flag(),
});
export type Product = RecordOf<typeof Products>;

export const Parties = defineModel('reportParties', { name: field.text() });

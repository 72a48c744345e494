import type { CatalogueItem, SourceDocument } from '@ta/contracts';
import { quantity } from '@ta/domain';
import { defineModel, field, Totals, type RecordOf } from '@ta/service-kit';

const MEASURES = {
  net: field.scaled(),
  returned: field.scaled(),
  soldQuantity: field.scaled(quantity),
  cost: field.scaled(),
  stockQuantity: field.scaled(quantity),
  stockValue: field.scaled(),
  /** `stockValue` times the days of its month that came before it, so that a month's average needs no day's row. */
  lateValue: field.scaled(),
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

export const SALES_MEASURES = ['net', 'returned', 'cost', 'soldQuantity', 'usedQuantity'] as const;

function totalsOf<M extends Measure>(
  name: string,
  by: string[],
  measures: readonly M[],
  indexed = 1,
): Totals<Fact, M> {
  const sums = Object.fromEntries(measures.map((measure) => [measure, measure as string]));
  return new Totals(Facts, name, { by, sums: sums as Record<M, string>, dated: 'date', indexed });
}

export const ProductTotals = totalsOf(
  'reportProductTotals',
  ['isSale', 'productId'],
  Object.keys(MEASURES) as Measure[],
  2,
);

/** It has the fewest rows, so the whole company's stock value is read from it too. */
export const SellerTotals = totalsOf(
  'reportSellerTotals',
  ['isSale', 'sellerId'],
  [...SALES_MEASURES, 'stockValue'],
);

/** From the fewest rows to the most. */
export const FACT_TOTALS = [
  SellerTotals,
  ProductTotals,
  totalsOf('reportPartyTotals', ['isSale', 'partyId'], SALES_MEASURES),
];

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

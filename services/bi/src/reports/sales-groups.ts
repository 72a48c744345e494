import { NO_GROUP, type SalesDimension, type SalesRow, type SourceDocument } from '@ta/contracts';
import { formatDate, sortKey } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { Parties, Products } from '../projection/projection.model';
import { sumFacts } from '../projection/sum-facts';
import { nameOfCategory, readSellerNames, UNKNOWN } from './names';
import { nameOfSpan } from './periods';
import {
  during,
  readSeries,
  SALES_SUMS,
  sumSales,
  totalOf,
  type SalesSums,
  type Selection,
} from './sales-figures';

type Label = Pick<SalesRow, 'id' | 'name'> &
  Partial<Pick<SalesRow, 'detail' | 'opens' | 'unit'>> & {
    /** Sorts in place of the name. */
    order?: string;
  };
export type SalesGroup = Label & { order: string; now: SalesSums; before: SalesSums };
type Grouper = (reader: Reader, selection: Selection) => Promise<SalesGroup[]>;

const NOTHING = totalOf([]);
const NOT_A_SALE: Label = { id: 'purchases', name: 'Alışlardan doğan maliyet farkı', opens: false };
const DOCUMENT_NOUNS: Partial<Record<SourceDocument['type'], string>> = {
  'sale-delivery': 'İrsaliye',
  'sale-invoice': 'Fatura',
  'sale-return': 'İade',
};

/** Groups by a field of the facts. Values that get the same label become one row, as a category's products do. */
function groupedBy(
  by: 'partyId' | 'productId' | 'sellerId',
  readLabels: (reader: Reader, ids: string[]) => Promise<(id: string) => Label>,
): Grouper {
  return async (reader, { period, prior, where }) => {
    const [now, before] = await Promise.all([
      sumSales(reader, where, period, by),
      sumSales(reader, where, prior, by),
    ]);
    const labelOf = await readLabels(
      reader,
      [...now, ...before].flatMap(({ _id }) => _id ?? []),
    );

    const groups = new Map<string, SalesGroup>();
    for (const [side, rows] of [
      ['now', now],
      ['before', before],
    ] as const) {
      for (const row of rows) {
        const label = row._id === null ? NOT_A_SALE : labelOf(row._id);
        const group = groups.get(label.id) ?? {
          ...label,
          order: sortKey(label.name),
          now: NOTHING,
          before: NOTHING,
        };
        group[side] = group[side] === NOTHING ? row : totalOf([group[side], row]);
        groups.set(label.id, group);
      }
    }
    return [...groups.values()];
  };
}

const byTime: Grouper = async (reader, selection) =>
  (await readSeries(reader, selection)).map(({ span, now, before }) => ({
    id: `${span.from}/${span.to}`,
    name: nameOfSpan(span),
    order: span.from,
    now,
    before,
  }));

const byDocument: Grouper = async (reader, { period, where }) => {
  const rows = await sumFacts<
    keyof SalesSums,
    { source: SourceDocument; date: string; partyId: string | null }
  >(reader, {
    where: during(where, period),
    by: ['$source.id', { $eq: ['$source.cancellation', true] }],
    sums: SALES_SUMS,
    also: { source: { $first: '$source' }, date: { $min: '$date' }, partyId: { $max: '$partyId' } },
  });
  const parties = await reader.db(Parties).mapByIds(rows.flatMap(({ partyId }) => partyId ?? []));
  return rows.map(({ source, date, partyId, ...now }) => {
    const noun = DOCUMENT_NOUNS[source.type];
    return {
      id: source.id,
      name: `${noun ?? 'Maliyet farkı'} ${source.number}${source.cancellation ? ' (iptali)' : ''}`,
      detail: [formatDate(date), parties.get(partyId ?? '')?.name].filter(Boolean).join(' · '),
      opens: noun !== undefined,
      order: `${date}:${source.number}:${source.cancellation ?? ''}`,
      now,
      before: NOTHING,
    };
  });
};

export const GROUPERS: Record<SalesDimension, Grouper> = {
  customer: groupedBy('partyId', async (reader, ids) => {
    const parties = await reader.db(Parties).mapByIds(ids);
    return (id) => ({ id, name: parties.get(id)?.name ?? UNKNOWN });
  }),
  product: groupedBy('productId', async (reader, ids) => {
    const products = await reader.db(Products).mapByIds(ids);
    return (id) => {
      const product = products.get(id);
      return { id, name: product?.name ?? UNKNOWN, detail: product?.code, unit: product?.unit };
    };
  }),
  category: groupedBy('productId', async (reader, ids) => {
    const products = await reader.db(Products).mapByIds(ids);
    return (productId) => {
      const id = products.get(productId)?.category ?? NO_GROUP;
      return { id, name: nameOfCategory(id) };
    };
  }),
  seller: groupedBy('sellerId', async (reader) => {
    const names = await readSellerNames(reader);
    return (id) => ({ id, name: names.get(id) ?? UNKNOWN });
  }),
  time: byTime,
  document: byDocument,
};

import type { CountStatus, StockCount } from '@ta/contracts';
import { quantity } from '@ta/domain';
import { conflict, defineModel, field, type Reader, type RecordOf } from '@ta/service-kit';

export const Counts = defineModel(
  'counts',
  {
    number: field.text(),
    status: field.text<CountStatus>(),
    warehouseId: field.text(),
    asOf: field.nullable(field.text()),
    date: field.text(),
    note: field.nullable(field.text()),
    lineCount: field.integer(),
    countedCount: field.integer(),
    createdBy: field.nullable(field.text()),
    createdAt: field.moment(),
    words: field.list(field.text()),
  },
  [[{ warehouseId: 1, status: 1, date: 1 }]],
);

export type CountRecord = RecordOf<typeof Counts>;

export const CountLines = defineModel(
  'countLines',
  {
    countId: field.text(),
    itemId: field.text(),
    entry: field.nullable(
      field.object({
        counted: field.scaled(quantity),
        at: field.moment(),
        /** Where in the product's order of moves the shelf was looked at. */
        order: field.text(),
      }),
    ),
    /** Fixed when the count is posted, and worked out until then. */
    book: field.nullable(field.scaled(quantity)),
  },
  [[{ countId: 1 }]],
);

export type CountLineRecord = RecordOf<typeof CountLines>;

export function uncountedLine(countId: string, itemId: string): CountLineRecord {
  return { _id: `${countId}:${itemId}`, countId, itemId, entry: null, book: null };
}

export async function getOpenCount(reader: Reader, id: string): Promise<CountRecord> {
  const count = await reader.db(Counts).get(id, 'Sayım');
  if (count.status === 'open') return count;
  const ending = count.status === 'posted' ? 'stoğa işlendiği' : 'iptal edildiği';
  throw conflict('count/closed', `${count.number} ${ending} için artık değiştirilemez`);
}

export function presentCount(count: CountRecord, warehouseName: string): StockCount {
  const { _id, number, status, warehouseId, asOf, date, note, lineCount, countedCount, createdBy } = count;
  const facts = {
    number,
    status,
    warehouseId,
    warehouseName,
    asOf,
    date,
    note,
    lineCount,
    countedCount,
    createdBy,
  };
  return { id: _id, ...facts, createdAt: count.createdAt.toISOString() };
}

import type { ServiceName, StreamState } from '@ta/contracts';
import type { Reader } from '../context';
import { defineModel, field, type RecordOf } from '../data/model';

/** How far this service has got through one producer's events for one company. */
export const Cursors = defineModel('cursors', {
  producer: field.text<ServiceName>(),
  applied: field.integer(),
  parked: field.json<StreamState['parked']>(),
});

export type Cursor = RecordOf<typeof Cursors>;

export async function readCursor(reader: Reader, producer: ServiceName): Promise<Cursor> {
  const _id = `${reader.companyId}:${producer}`;
  return (await reader.db(Cursors).findById(_id)) ?? { _id, producer, applied: 0, parked: null };
}

import { AUDIT_EVENT, AuditRecord } from '@ta/contracts';
import type { Reader } from '../context';
import { Outbox } from './outbox';

const MAX_TRAIL_LENGTH = 200;

export interface TrailEntry {
  at: string;
  actor: string | null;
  action: string;
  summary: string;
}

/** The latest audit records of one of this service's records, oldest first. */
export async function auditTrailOf(reader: Reader, recordId: string): Promise<TrailEntry[]> {
  const records = await reader
    .db(Outbox)
    .find(
      { 'event.type': AUDIT_EVENT, 'event.data.recordId': recordId },
      { sort: { seq: -1 }, limit: MAX_TRAIL_LENGTH },
    );
  return records.reverse().map(({ event }) => {
    const { action, summary } = AuditRecord.parse(event.data);
    return { at: event.at, actor: event.actor?.name ?? null, action, summary };
  });
}

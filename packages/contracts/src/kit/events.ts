import * as z from 'zod';
import { Timestamp } from './fields';
import { SERVICE_NAMES, type ServiceName } from './routes';

/**
 * A settled fact that no consumer may refuse. Outboxes keep events for ever, so a schema changes
 * only by adding optional fields. An event carries no secret and nobody's pay.
 */
export interface EventType<Data = unknown> {
  producer: ServiceName;
  type: string;
  data: z.ZodType<Data>;
}

export type EventData<E> = E extends EventType<infer Data> ? Data : never;

export function defineEvent<Data>(
  producer: ServiceName,
  type: string,
  data: z.ZodType<Data>,
): EventType<Data> {
  return { producer, type, data };
}

export const Envelope = z.object({
  producer: z.enum(SERVICE_NAMES),
  companyId: z.string(),
  /** Dense from 1, per producer and company. */
  seq: z.int().min(1),
  type: z.string(),
  at: Timestamp,
  actor: z.object({ id: z.string(), name: z.string() }).nullable(),
  requestId: z.string(),
  data: z.unknown(),
});
export type Envelope = z.infer<typeof Envelope>;

export const AuditRecord = z.object({
  /** As in `invoice.issued`. */
  action: z.string(),
  recordId: z.string(),
  /** One Turkish sentence for the audit log. */
  summary: z.string(),
});
export type AuditRecord = z.infer<typeof AuditRecord>;

export const AUDIT_EVENT = 'audit.recorded';

/** Every service keeps its audit trail in its outbox, where it commits with the change. */
export const auditEventOf = (producer: ServiceName): EventType<AuditRecord> =>
  defineEvent(producer, AUDIT_EVENT, AuditRecord);

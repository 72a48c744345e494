import * as z from 'zod';
import { allOf, SUPER_ADMIN_ONLY } from '../kit/access';
import { DateInput, Id, Timestamp } from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi, SERVICE_NAMES } from '../kit/routes';

export const AuditEntry = z
  .object({
    id: z.string(),
    at: Timestamp,
    /** `SERVICE_TITLES` has its Turkish name. */
    service: z.enum(SERVICE_NAMES),
    action: z.string(),
    /** The action in Turkish, naming no record: "Fatura kesildi". */
    actionName: z.string(),
    /** Null for a visitor, or for what the system did by itself. */
    actorName: z.string().nullable(),
    recordId: z.string(),
    summary: z.string(),
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.infer<typeof AuditEntry>;

/** What the operator sees: that something was done, and nothing of a company's books. */
export const PlatformLogEntry = AuditEntry.omit({ recordId: true })
  .extend({
    /** Only for accounts and for the operator's own actions. */
    summary: z.string().nullable(),
    company: z.object({ id: z.string(), name: z.string() }).nullable(),
  })
  .meta({ id: 'PlatformLogEntry' });
export type PlatformLogEntry = z.infer<typeof PlatformLogEntry>;

const LogQuery = listQuery(['at'], '-at').extend({
  service: z.enum(SERVICE_NAMES).optional(),
  actorId: Id.optional(),
  from: DateInput.optional(),
  to: DateInput.optional(),
});
export type LogQuery = z.infer<typeof LogQuery>;

export const auditLogApi = defineApi('admin', {
  listAuditLog: {
    method: 'GET',
    path: '/audit-log',
    summary: "The company's audit trail from every service; `q` searches the summary, action and user",
    access: allOf('company:manage'),
    query: LogQuery.extend({ recordId: Id.optional() }),
    reply: pageOf(AuditEntry),
  },
  listPlatformLog: {
    method: 'GET',
    path: '/logs',
    summary: 'The audit trail of all companies, without anything from their books',
    access: SUPER_ADMIN_ONLY,
    query: LogQuery.extend({ companyId: Id.optional() }),
    reply: pageOf(PlatformLogEntry),
  },
});

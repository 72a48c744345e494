import { auditEventOf, SERVICE_NAMES, type AuditRecord, type Envelope } from '@ta/contracts';
import { businessDateAt, DEFAULT_TIME_ZONE, searchWords } from '@ta/domain';
import { eventsOf, onBatch, type Transaction } from '@ta/service-kit';
import { countUsage, type Use } from '../analytics/usage.model';
import { nameAction } from './action-names';
import { AuditEntries, AuditTotals, PlatformLog } from './audit.model';

/** A summary is private unless it is known to speak only of accounts or of the operator's own work. */
function isOpenToOperator({ producer }: Envelope, action: string): boolean {
  if (producer === 'admin') return true;
  return producer === 'identity' && /^(user\.|platform\.|company\.registered$)/.test(action);
}

async function recordAudit(tx: Transaction, record: AuditRecord, event: Envelope): Promise<Use> {
  const { action, recordId, summary } = record;
  const { producer: service, companyId, actor } = event;
  const at = new Date(event.at);
  const entry = {
    // Padded, so that entries of one moment sort in the order in which they happened.
    _id: `${companyId}:${service}:${String(event.seq).padStart(10, '0')}`,
    at,
    day: businessDateAt(at, DEFAULT_TIME_ZONE),
    service,
    action,
    actorId: actor?.id ?? null,
    actorName: actor?.name ?? null,
  };
  const wordsWith = (text: string | null): string[] =>
    searchWords(nameAction(service, action), entry.actorName, text);
  const openSummary = isOpenToOperator(event, action) ? summary : null;

  const own = { ...entry, recordId, summary, words: wordsWith(summary) };
  await tx.db(AuditEntries).insert(own);
  await AuditTotals.add(tx, [own]);
  await tx
    .db(PlatformLog)
    .insert({ ...entry, companyId, summary: openSummary, words: wordsWith(openSummary) });
  return { event, action, day: entry.day };
}

export const auditSubscriptions = SERVICE_NAMES.map((service) =>
  onBatch(service, async (tx, events) => {
    const uses: Use[] = [];
    for (const { data, event } of eventsOf(auditEventOf(service), events))
      uses.push(await recordAudit(tx, data, event));
    await countUsage(tx, service, uses);
  }),
);

import { Controller } from '@nestjs/common';
import {
  auditLogApi as api,
  SERVICE_NAMES,
  type AuditEntry,
  type Input,
  type LogQuery,
  type Page,
  type PlatformLogEntry,
} from '@ta/contracts';
import { addDays } from '@ta/domain';
import { Handles, listPage, searchFilter, type Context } from '@ta/service-kit';
import { findCompanyIds, nameCompanies } from '../companies/known-companies';
import { nameAction } from './action-names';
import { AuditEntries, AuditTotals, PlatformLog, type LogRecord } from './audit.model';

const sorts = { at: 'at' };

const doneBy = ({ service, actorId }: LogQuery): object => ({
  ...(service && { service }),
  ...(actorId && { actorId }),
});

/** The moments, a little wider than the days, are what the index goes by. */
function doneDuring({ from, to }: LogQuery): object {
  if (!from && !to) return {};
  return {
    day: { ...(from && { $gte: from }), ...(to && { $lte: to }) },
    at: { ...(from && { $gte: new Date(addDays(from, -1)) }), ...(to && { $lt: new Date(addDays(to, 1)) }) },
  };
}

function presentEntry(entry: LogRecord): Omit<AuditEntry, 'recordId' | 'summary'> {
  const { _id, at, service, action, actorName } = entry;
  return {
    id: _id,
    at: at.toISOString(),
    service,
    action,
    actionName: nameAction(service, action),
    actorName,
  };
}

@Controller()
export class AuditController {
  @Handles(api.listAuditLog)
  async listOwn(ctx: Context, { query }: Input<typeof api.listAuditLog>): Promise<Page<AuditEntry>> {
    if (!query.cursor) await ctx.freshen(...SERVICE_NAMES);
    const where = {
      ...doneBy(query),
      ...searchFilter(query.q),
      ...(query.recordId && { recordId: query.recordId }),
    };
    const filter = { ...where, ...doneDuring(query) };
    const total = AuditTotals.covers(where) ? (await AuditTotals.sum(ctx, where, query)).count : undefined;
    return listPage(ctx.db(AuditEntries), { query, filter, sorts, total }, (entry) => ({
      ...presentEntry(entry),
      recordId: entry.recordId,
      summary: entry.summary,
    }));
  }

  @Handles(api.listPlatformLog)
  async listAll(ctx: Context, { query }: Input<typeof api.listPlatformLog>): Promise<Page<PlatformLogEntry>> {
    const { companyId, q } = query;
    const search = q && { $or: [searchFilter(q), { companyId: { $in: await findCompanyIds(ctx, q) } }] };
    const filter = { ...doneBy(query), ...doneDuring(query), ...search, ...(companyId && { companyId }) };
    const page = await listPage(ctx.db(PlatformLog), { query, filter, sorts }, (entry) => entry);
    const companyOf = await nameCompanies(
      ctx,
      page.items.map((entry) => entry.companyId),
    );
    const items = page.items.map((entry) => ({
      ...presentEntry(entry),
      summary: entry.summary,
      company: companyOf(entry.companyId),
    }));
    return { ...page, items };
  }
}

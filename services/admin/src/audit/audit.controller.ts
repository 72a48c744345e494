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
import { Handles, listPage, searchFilter, type Context } from '@ta/service-kit';
import { findCompanyIds, nameCompanies } from '../companies/known-companies';
import { nameAction } from './action-names';
import { AuditEntries, PlatformLog, type LogRecord } from './audit.model';

const sorts = { at: 'at' };

function logFilter({ service, actorId, from, to }: LogQuery): object {
  const days = { ...(from && { $gte: from }), ...(to && { $lte: to }) };
  return {
    ...(service && { service }),
    ...(actorId && { actorId }),
    ...((from ?? to) && { day: days }),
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
    const filter = {
      ...logFilter(query),
      ...searchFilter(query.q),
      ...(query.recordId && { recordId: query.recordId }),
    };
    return listPage(ctx.db(AuditEntries), { query, filter, sorts }, (entry) => ({
      ...presentEntry(entry),
      recordId: entry.recordId,
      summary: entry.summary,
    }));
  }

  @Handles(api.listPlatformLog)
  async listAll(ctx: Context, { query }: Input<typeof api.listPlatformLog>): Promise<Page<PlatformLogEntry>> {
    const { companyId, q } = query;
    const search = q && { $or: [searchFilter(q), { companyId: { $in: await findCompanyIds(ctx, q) } }] };
    const filter = { ...logFilter(query), ...search, ...(companyId && { companyId }) };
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

import { setTimeout as sleep } from 'node:timers/promises';
import {
  kitApiOf,
  SERVICE_NAMES,
  type KitApi,
  type Reply,
  type ServiceHealth,
  type ServiceName,
  type SystemHealth,
} from '@ta/contracts';
import { nullIfUnreachable, PLATFORM, type Context } from '@ta/service-kit';
import { nameAction } from '../audit/action-names';
import { nameCompanies } from '../companies/known-companies';

/** A service that hangs counts as down, rather than holding up the whole report. */
const PATIENCE_MS = 10_000;

type Report = Reply<KitApi['reportProgress']> & { replyMs: number };

export async function askForReport(ctx: Context, service: ServiceName): Promise<Report | null> {
  const startedAt = performance.now();
  const report = await Promise.race([
    nullIfUnreachable(ctx.forCompany(PLATFORM).call(kitApiOf(service).reportProgress, {})),
    sleep(PATIENCE_MS, null, { ref: false }),
  ]);
  return report && { ...report, replyMs: Math.round(performance.now() - startedAt) };
}

function healthOf(service: ServiceName, reports: Map<ServiceName, Report | null>): ServiceHealth {
  const report = reports.get(service);
  if (!report) return { service, isUp: false, replyMs: null, announced: null, lag: [], parkedCount: 0 };
  const lag = report.follows.flatMap(({ producer, applied }) => {
    const announced = reports.get(producer)?.announced;
    // The two answers are a moment apart, so the consumer's may be ahead.
    return announced === undefined ? [] : { producer, events: Math.max(0, announced - applied) };
  });
  const { replyMs, announced, parkedCount } = report;
  return { service, isUp: true, replyMs, announced, lag, parkedCount };
}

export async function checkHealth(ctx: Context): Promise<SystemHealth> {
  const reports = new Map(
    await Promise.all(SERVICE_NAMES.map(async (name) => [name, await askForReport(ctx, name)] as const)),
  );
  const parked = [...reports].flatMap(
    ([consumer, report]) => report?.parked.map((stream) => ({ ...stream, consumer })) ?? [],
  );
  const companyOf = await nameCompanies(
    ctx,
    parked.map(({ companyId }) => companyId),
  );
  return {
    checkedAt: ctx.now().toISOString(),
    services: SERVICE_NAMES.map((service) => healthOf(service, reports)),
    parked: parked.map(({ companyId, consumer, producer, seq, type, at }) => ({
      companyId,
      companyName: companyOf(companyId)?.name ?? null,
      consumer,
      producer,
      seq,
      eventName: nameAction(producer, type),
      at,
    })),
  };
}

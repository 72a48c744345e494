import { Controller } from '@nestjs/common';
import {
  kitApiOf,
  SERVICE_TITLES,
  systemHealthApi as api,
  type Input,
  type Reply,
  type SystemHealth,
} from '@ta/contracts';
import { Handles, PLATFORM, unavailable, type Context } from '@ta/service-kit';
import { askForReport, checkHealth } from './check-health';

@Controller()
export class HealthController {
  @Handles(api.getSystemHealth)
  check(ctx: Context): Promise<SystemHealth> {
    return checkHealth(ctx);
  }

  @Handles(api.retryStream)
  async retry(ctx: Context, { body }: Input<typeof api.retryStream>): Promise<Reply<typeof api.retryStream>> {
    const { companyId, consumer, producer } = body;
    const report = await askForReport(ctx, consumer);
    if (!report) throw unavailable();
    // Asking a service about a company sets that company up there, so only a real stream is passed on.
    if (!report.parked.some((stream) => stream.companyId === companyId && stream.producer === producer))
      return { isParked: false };

    const { streams } = await ctx
      .forCompany(companyId, null)
      .call(kitApiOf(consumer).settleStreams, { body: { retryParked: true } });
    await ctx.forCompany(PLATFORM).write((tx) => {
      const summary = `${SERVICE_TITLES[producer]} → ${SERVICE_TITLES[consumer]} akışı yeniden denendi`;
      tx.audit({ action: 'platform.stream-retried', recordId: companyId, summary });
      return Promise.resolve();
    });
    return { isParked: streams.some((stream) => stream.producer === producer && stream.parked !== null) };
  }
}

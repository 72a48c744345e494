import type { Priority, TicketTargets } from '@ta/contracts';
import { checkVersion, defineModel, field, type Context, type Reader } from '@ta/service-kit';
import type { TargetHours } from './clock';

type HoursByPriority = Record<Priority, TargetHours>;

const DEFAULT_HOURS: HoursByPriority = {
  low: { response: 24, resolution: 120 },
  normal: { response: 8, resolution: 72 },
  high: { response: 4, resolution: 24 },
  urgent: { response: 1, resolution: 8 },
};

/** One record, under the company's id, once the defaults have been changed. */
export const TargetSettings = defineModel('ticketTargets', {
  hours: field.json<HoursByPriority>(),
  version: field.integer(),
});

export async function readTargets(reader: Reader): Promise<{ hours: HoursByPriority; version: number }> {
  const stored = await reader.db(TargetSettings).findById(reader.companyId);
  return { hours: stored?.hours ?? DEFAULT_HOURS, version: stored?.version ?? 1 };
}

export function setTargets(ctx: Context, { hours, version }: TicketTargets): Promise<TicketTargets> {
  return ctx.command(async (tx) => {
    const current = await readTargets(tx);
    checkVersion(current, version);
    const saved = { hours, version: current.version + 1 };
    await tx.db(TargetSettings).save({ _id: tx.companyId, ...saved });
    tx.audit({
      action: 'ticket.targets-set',
      recordId: tx.companyId,
      summary: 'Destek hedef süreleri değiştirildi',
    });
    return saved;
  });
}

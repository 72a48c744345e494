import type { Envelope, ServiceName } from '@ta/contracts';
import { defineGlobalModel, field, PLATFORM, type Transaction } from '@ta/service-kit';

/** What one company's users did in one service on one day. */
export const UsageDays = defineGlobalModel(
  'usageDays',
  {
    companyId: field.text(),
    day: field.text(),
    service: field.text<ServiceName>(),
    actions: field.integer(),
    userIds: field.list(field.text()),
    lastAt: field.moment(),
  },
  [[{ day: 1 }], [{ companyId: 1, day: 1 }]],
);

/** What the system or the operator does to a company is not that company's use. */
export async function countUsage(
  tx: Transaction,
  event: Envelope,
  action: string,
  day: string,
): Promise<void> {
  const { companyId, producer: service, actor } = event;
  if (!actor || companyId === PLATFORM || action.startsWith('platform.')) return;
  await tx.db(UsageDays).updateEach([
    {
      filter: { _id: `${companyId}:${day}:${service}` },
      update: {
        $setOnInsert: { companyId, day, service },
        $inc: { actions: 1 },
        $addToSet: { userIds: actor.id },
        $max: { lastAt: new Date(event.at) },
      },
      upsert: true,
    },
  ]);
}

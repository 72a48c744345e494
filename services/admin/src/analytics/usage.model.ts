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

export interface Use {
  event: Envelope;
  action: string;
  day: string;
}

/** Takes one service's events. What the system or the operator does to a company is not that company's use. */
export async function countUsage(tx: Transaction, service: ServiceName, uses: readonly Use[]): Promise<void> {
  const { companyId } = tx;
  if (companyId === PLATFORM) return;
  const counted = uses.filter(({ event, action }) => event.actor && !action.startsWith('platform.'));
  await tx.db(UsageDays).updateEach(
    [...Map.groupBy(counted, (use) => use.day)].map(([day, ofDay]) => ({
      filter: { _id: `${companyId}:${day}:${service}` },
      update: {
        $setOnInsert: { companyId, day, service },
        $inc: { actions: ofDay.length },
        $addToSet: { userIds: { $each: [...new Set(ofDay.flatMap(({ event }) => event.actor?.id ?? []))] } },
        $max: { lastAt: new Date(Math.max(...ofDay.map(({ event }) => Date.parse(event.at)))) },
      },
      upsert: true,
    })),
  );
}

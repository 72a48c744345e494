import type { Activity, ServiceName, Usage } from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { UsageDays } from './usage.model';

/** One company, or all but some. */
export type Companies = string | { $nin: string[] };

const IDLE: Activity = { actions: 0, activeUsers: 0, activeCompanies: 0 };

export const within = (days: BusinessDate[]): object => ({ day: { $gte: days[0], $lte: days.at(-1) } });

/** A user who works in two services is one active user, so users are counted as a set. */
function activityBy(key: string | null): object[] {
  return [
    { $unwind: { path: '$userIds', includeArrayIndex: 'place' } },
    {
      $group: {
        _id: key,
        actions: { $sum: { $cond: [{ $eq: ['$place', 0] }, '$actions', 0] } },
        users: { $addToSet: '$userIds' },
        companies: { $addToSet: '$companyId' },
      },
    },
    { $project: { actions: 1, activeUsers: { $size: '$users' }, activeCompanies: { $size: '$companies' } } },
  ];
}

export async function readUsage(reader: Reader, companyId: Companies, days: BusinessDate[]): Promise<Usage> {
  const usage = reader.db(UsageDays);
  const $match = { companyId, ...within(days) };
  const [[total], daily, services, latest] = await Promise.all([
    usage.aggregate<Activity>([{ $match }, ...activityBy(null), { $unset: '_id' }]),
    usage.aggregate<Activity & { _id: BusinessDate }>([{ $match }, ...activityBy('$day')]),
    usage.aggregate<{ _id: ServiceName; actions: number }>([
      { $match },
      { $group: { _id: '$service', actions: { $sum: '$actions' } } },
      { $sort: { actions: -1, _id: 1 } },
    ]),
    findLastActive(reader, companyId),
  ]);
  const byDay = new Map(daily.map(({ _id, ...activity }) => [_id, activity]));
  return {
    totals: total ?? IDLE,
    days: days.map((day) => ({ day, ...(byDay.get(day) ?? IDLE) })),
    byService: services.map(({ _id, actions }) => ({ service: _id, actions })),
    lastActiveAt: latest?.toISOString() ?? null,
  };
}

async function findLastActive(reader: Reader, companyId: Companies): Promise<Date | undefined> {
  const usage = reader.db(UsageDays);
  const lastDay = await usage.findOne({ companyId }, { sort: { day: -1 } });
  if (!lastDay) return undefined;
  return (await usage.findOne({ companyId, day: lastDay.day }, { sort: { lastAt: -1 } }))?.lastAt;
}

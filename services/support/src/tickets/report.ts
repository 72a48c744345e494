import {
  MAX_TICKET_REPORT_DAYS,
  type NamedRef,
  type Priority,
  type TicketCategory,
  type TicketMeasures,
  type TicketReport,
} from '@ta/contracts';
import { addDays, daysBetween, startOfMonth, type BusinessDate } from '@ta/domain';
import { invalidField, type Context } from '@ta/service-kit';
import { Tickets } from './ticket.model';

const DEFAULT_DAYS = 56;
const MINUTE_MS = 60_000;

const NOTHING: TicketMeasures = {
  opened: 0,
  resolved: 0,
  responseMinutes: null,
  resolutionMinutes: null,
  responseBreaches: 0,
  resolutionBreaches: 0,
};

/** Weeks count from the first day, so that only the last can be short. */
function periodsOf(
  from: BusinessDate,
  to: BusinessDate,
): { step: TicketReport['step']; starts: BusinessDate[] } {
  const days = daysBetween(from, to) + 1;
  const step = days <= 31 ? 'day' : days <= 140 ? 'week' : 'month';
  const starts: BusinessDate[] = [];
  for (
    let start = from;
    start <= to;
    start = step === 'month' ? startOfMonth(start, 1) : addDays(start, step === 'day' ? 1 : 7)
  )
    starts.push(start);
  return { step, starts };
}

/** The stages that measure tickets by a key. They mirror `targetsOf`, and leave pauses out of the resolution time. */
function measuredBy(key: unknown, now: Date): object[] {
  const countOf = (condition: unknown): object => ({ $sum: { $cond: [condition, 1, 0] } });
  const breaches = (stoppedAt: string, dueAt: string): object =>
    countOf({ $gt: [{ $ifNull: [stoppedAt, now] }, dueAt] });
  const sinceOpening = (moment: string): object => ({ $subtract: [moment, '$clock.openedAt'] });
  const inMinutes = (ms: string): object => ({ $toInt: { $round: { $divide: [ms, MINUTE_MS] } } });
  const worked = { $subtract: [sinceOpening('$clock.pausedAt'), '$clock.pausedMs'] };
  return [
    {
      $group: {
        _id: key,
        assignee: { $last: '$assignee' },
        opened: { $sum: 1 },
        resolved: countOf('$clock.resolvedAt'),
        responseMinutes: { $avg: sinceOpening('$clock.respondedAt') },
        resolutionMinutes: { $avg: { $cond: ['$clock.resolvedAt', worked, null] } },
        responseBreaches: breaches('$clock.respondedAt', '$clock.responseDueAt'),
        resolutionBreaches: breaches('$clock.pausedAt', '$clock.resolutionDueAt'),
      },
    },
    {
      $set: {
        responseMinutes: inMinutes('$responseMinutes'),
        resolutionMinutes: inMinutes('$resolutionMinutes'),
      },
    },
    { $sort: { opened: -1, _id: 1 } },
  ];
}

type Row<Key> = TicketMeasures & { _id: Key; assignee: NamedRef | null };

interface Rows {
  total: Row<null>[];
  periods: Row<string>[];
  categories: Row<TicketCategory>[];
  priorities: Row<Priority>[];
  assignees: Row<string | null>[];
}

function measuresOf(row: TicketMeasures = NOTHING): TicketMeasures {
  const { opened, resolved, responseMinutes, resolutionMinutes, responseBreaches, resolutionBreaches } = row;
  return { opened, resolved, responseMinutes, resolutionMinutes, responseBreaches, resolutionBreaches };
}

export async function readReport(ctx: Context, range: { from?: string; to?: string }): Promise<TicketReport> {
  const to = range.to ?? ctx.today();
  const from = range.from ?? addDays(to, 1 - DEFAULT_DAYS);
  if (to < from) throw invalidField('to', 'Bitiş tarihi başlangıçtan önce olamaz');
  if (daysBetween(from, to) >= MAX_TICKET_REPORT_DAYS)
    throw invalidField('from', 'Rapor en fazla iki yılı kapsayabilir');

  const { step, starts } = periodsOf(from, to);
  const period = { $last: { $filter: { input: starts, cond: { $lte: ['$$this', '$openedOn'] } } } };
  const now = ctx.now();
  const [rows] = await ctx.db(Tickets).aggregate<Rows>([
    { $match: { openedOn: { $gte: from, $lte: to } } },
    {
      $facet: {
        total: measuredBy(null, now),
        periods: measuredBy(period, now),
        categories: measuredBy('$category', now),
        priorities: measuredBy('$priority', now),
        assignees: measuredBy('$assignee.id', now),
      },
    },
  ]);
  const { total = [], periods = [], categories = [], priorities = [], assignees = [] } = rows ?? {};
  return {
    from,
    to,
    step,
    total: measuresOf(total[0]),
    periods: starts.map((start) => ({ start, ...measuresOf(periods.find(({ _id }) => _id === start)) })),
    categories: categories.map((row) => ({ category: row._id, ...measuresOf(row) })),
    priorities: priorities.map((row) => ({ priority: row._id, ...measuresOf(row) })),
    assignees: assignees.map((row) => ({ assignee: row.assignee, ...measuresOf(row) })),
  };
}

import type { Analytics, DemoStatus, Sector } from '@ta/contracts';
import { addDays, DEFAULT_TIME_ZONE, type BusinessDate } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { KnownCompanies, nameCompanies } from '../companies/known-companies';
import { DemoRequests } from '../demo-requests/demo-request.model';
import { readUsage, within, type Companies } from './usage';
import { UsageDays } from './usage.model';

const BUSIEST_COMPANIES = 8;

interface Tally<Key = string> {
  _id: Key;
  count: number;
}

/** Counts the records made in a period by one of their fields, or by `$day`. */
function tallyBy(key: string, days: BusinessDate[], filter: object = {}): object[] {
  // A day's margin lets the index do most of the work before the exact, zoned day is known.
  const earliest = new Date(addDays(days[0] ?? '', -1));
  const day = { $dateToString: { date: '$createdAt', format: '%Y-%m-%d', timezone: DEFAULT_TIME_ZONE } };
  return [
    { $match: { ...filter, createdAt: { $gte: earliest } } },
    { $set: { day } },
    { $match: within(days) },
    { $group: { _id: key, count: { $sum: 1 } } },
    { $sort: { count: -1, _id: 1 } },
  ];
}

async function findBusiest(
  reader: Reader,
  companyId: Companies,
  days: BusinessDate[],
): Promise<Analytics['busiestCompanies']> {
  const busiest = await reader
    .db(UsageDays)
    .aggregate<Tally>([
      { $match: { companyId, ...within(days) } },
      { $group: { _id: '$companyId', count: { $sum: '$actions' } } },
      { $sort: { count: -1, _id: 1 } },
      { $limit: BUSIEST_COMPANIES },
    ]);
  const companyOf = await nameCompanies(
    reader,
    busiest.map(({ _id }) => _id),
  );
  return busiest.flatMap(({ _id, count }) => {
    const company = companyOf(_id);
    return company ? { ...company, actions: count } : [];
  });
}

export async function readAnalytics(reader: Reader, days: BusinessDate[]): Promise<Analytics> {
  const [companies, demos] = [reader.db(KnownCompanies), reader.db(DemoRequests)];
  const customers = { $nin: (await companies.find({ isOperator: true })).map(({ _id }) => _id) };
  const [usage, busiestCompanies, signUps, demosByDay, sectors, statuses] = await Promise.all([
    readUsage(reader, customers, days),
    findBusiest(reader, customers, days),
    companies.aggregate<Tally>(tallyBy('$day', days, { isOperator: false })),
    demos.aggregate<Tally>(tallyBy('$day', days)),
    demos.aggregate<Tally<Sector>>(tallyBy('$sector', days)),
    demos.aggregate<Tally<DemoStatus>>(tallyBy('$status', days)),
  ]);
  const countOn = (tallies: Tally[], day: BusinessDate): number =>
    tallies.find(({ _id }) => _id === day)?.count ?? 0;
  return {
    usage,
    growth: days.map((day) => ({
      day,
      signUps: countOn(signUps, day),
      demoRequests: countOn(demosByDay, day),
    })),
    busiestCompanies,
    demosBySector: sectors.map(({ _id, count }) => ({ sector: _id, count })),
    demosByStatus: statuses.map(({ _id, count }) => ({ status: _id, count })),
  };
}

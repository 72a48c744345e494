import type { Project } from '@ta/contracts';
import { money, quantity, sumBy } from '@ta/domain';
import type { Model, Reader } from '@ta/service-kit';
import { Tasks } from '../tasks/task.model';
import { partyNamer } from '../work/parties';
import { ProjectItems } from './project-items';
import { TimeEntries, type ProjectRecord } from './project.model';

/** Sums `value` for each project and `key`. The result adds up one project's sums, under some keys or all. */
async function sumsOf(
  reader: Reader,
  model: Model<{ _id: string }>,
  projects: ProjectRecord[],
  { value, key }: { value: string | 1; key?: string },
): Promise<(projectId: string, ...keys: string[]) => bigint> {
  const rows = await reader
    .db(model)
    .aggregate<{ _id: { project: string; key: string }; sum: bigint | number }>([
      { $match: { projectId: { $in: projects.map(({ _id }) => _id) } } },
      { $group: { _id: { project: '$projectId', key: key ?? null }, sum: { $sum: value } } },
    ]);
  return (projectId, ...keys) =>
    sumBy(
      rows.filter(({ _id }) => _id.project === projectId && (keys.length === 0 || keys.includes(_id.key))),
      ({ sum }) => BigInt(sum),
    );
}

/** Reads the figures of some projects, and returns their presenter. */
export async function projectPresenter(
  reader: Reader,
  records: ProjectRecord[],
  showsMoney: boolean,
): Promise<(record: ProjectRecord) => Project> {
  const partyOf = await partyNamer(reader, records);
  const tasks = await sumsOf(reader, Tasks, records, { value: 1, key: '$status' });
  const hours = await sumsOf(reader, TimeEntries, records, { value: '$hours' });
  const amounts = await sumsOf(reader, ProjectItems, records, {
    value: '$amount',
    key: '$source',
  });

  return ({
    _id: id,
    name,
    description,
    status,
    partyId,
    startDate,
    endDate,
    budget,
    milestones,
    version,
  }) => {
    const [income, cost] = [amounts(id, 'sale'), amounts(id, 'purchase', 'expense')];
    const actuals = {
      income: money.format(income),
      cost: money.format(cost),
      profit: money.format(income - cost),
      left: budget === null ? null : money.format(budget - cost),
    };
    return {
      ...{ id, name, description, status, startDate, endDate, milestones, version },
      party: partyId ? partyOf(partyId) : null,
      budget: budget === null ? null : money.format(budget),
      tasks: { total: Number(tasks(id)), done: Number(tasks(id, 'done')) },
      hours: quantity.format(hours(id)),
      actuals: showsMoney ? actuals : null,
    };
  };
}

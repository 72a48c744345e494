import { compareTurkish, type BusinessDate } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { Employees } from './employee.model';

export async function listDepartments(
  reader: Reader,
  today: BusinessDate,
): Promise<{ name: string; headcount: number }[]> {
  const isPresent = { $gte: [{ $ifNull: ['$endDate', today] }, today] };
  const groups = await reader
    .db(Employees)
    .aggregate<{ _id: string; headcount: number }>([
      { $group: { _id: '$department', headcount: { $sum: { $cond: [isPresent, 1, 0] } } } },
    ]);
  return groups
    .map(({ _id: name, headcount }) => ({ name, headcount }))
    .sort((a, b) => compareTurkish(a.name, b.name));
}

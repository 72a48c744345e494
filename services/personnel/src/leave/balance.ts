import type { LeaveBalance } from '@ta/contracts';
import { quantity, sumBy, type BusinessDate } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import type { EmployeeRecord } from '../employees/employee.model';
import { wholeYearsBetween } from '../employees/seniority';
import { daysEarned, grantAt } from './leave-rules';
import { isLive, Leaves } from './leave.model';

/** What is earned by a date, less all that is approved, past or to come. */
export async function leaveBalance(
  reader: Reader,
  employee: EmployeeRecord,
  date: BusinessDate,
): Promise<LeaveBalance> {
  const { _id: employeeId, startDate, endDate, leaveUsedBefore } = employee;
  const leaves = await reader.db(Leaves).find({ employeeId, kind: 'annual', ...isLive });
  const daysThatAre = (wanted: string): bigint =>
    sumBy(leaves, ({ status, days }) => (status === wanted ? days : 0n));
  const until = endDate && endDate < date ? endDate : date;
  const earned = BigInt(daysEarned(employee, until)) * quantity.one;
  const used = quantity.parse(leaveUsedBefore ?? '0') + daysThatAre('approved');
  const next = grantAt(wholeYearsBetween(startDate, until) + 1, employee);
  return {
    earned: quantity.format(earned),
    used: quantity.format(used),
    pending: quantity.format(daysThatAre('pending')),
    remaining: quantity.format(earned - used),
    next: endDate && endDate < next.date ? null : next,
  };
}

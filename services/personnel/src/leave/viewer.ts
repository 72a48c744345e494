import { API_KEY_ROLE, type Leave } from '@ta/contracts';
import { quantity } from '@ta/domain';
import { forbidden, type Context } from '@ta/service-kit';
import { Employees } from '../employees/employee.model';
import type { LeaveRecord } from './leave.model';

/** The caller, as leave concerns them. */
export interface Viewer {
  /** Their own employee records: more than one after being hired again. */
  ownIds: string[];
  isApprover: boolean;
  mayApproveOwn: boolean;
}

export async function viewerOf(ctx: Context): Promise<Viewer> {
  await ctx.applyAnnounced();
  // A key that may only look must not request or cancel leave in its creator's name.
  const isLookingKey = ctx.user.role === API_KEY_ROLE && !ctx.can('personnel:edit');
  const own = isLookingKey ? [] : await ctx.db(Employees).find({ userId: ctx.user.id });
  return {
    ownIds: own.map(({ _id }) => _id),
    isApprover: ctx.can('personnel:edit'),
    mayApproveOwn: ctx.can('personnel:manage'),
  };
}

export const seesLeaveOf = ({ isApprover, ownIds }: Viewer, employeeId: string): boolean =>
  isApprover || ownIds.includes(employeeId);

export function checkSeesLeaveOf(viewer: Viewer, employeeId: string): void {
  if (!seesLeaveOf(viewer, employeeId))
    throw forbidden('Yalnızca kendi izinlerinizi görebilir ve isteyebilirsiniz');
}

export function presentLeave(viewer: Viewer, leave: LeaveRecord, employeeName: string): Leave {
  const { _id: id, employeeId, kind, from, to, note, status, decidedBy, decisionNote } = leave;
  const isOwn = viewer.ownIds.includes(employeeId);
  const mayRule = viewer.isApprover && (!isOwn || viewer.mayApproveOwn);
  return {
    id,
    employeeId,
    employeeName,
    kind,
    from,
    to,
    days: quantity.format(leave.days),
    note,
    status,
    decidedBy,
    decisionNote,
    mayDecide: status === 'pending' && mayRule,
    mayCancel: status === 'pending' ? mayRule || isOwn : status === 'approved' && mayRule,
  };
}

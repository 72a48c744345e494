import { Controller } from '@nestjs/common';
import {
  leaveApi as api,
  type Input,
  type Leave,
  type LeaveBalance,
  type LeaveCalendar,
  type NotificationFeed,
  type Page,
  type WorkCalendar,
} from '@ta/contracts';
import { endOfMonth } from '@ta/domain';
import { Handles, listPage, type Context } from '@ta/service-kit';
import { getEmployee, namesFor } from '../employees/employee.model';
import { leaveBalance } from './balance';
import { datesFrom, holidayOn, workOn } from './leave-rules';
import { isLive, Leaves, overlapping } from './leave.model';
import { leaveNotifications } from './notifications';
import { decideLeave, requestLeave } from './requests';
import { checkSeesLeaveOf, presentLeave, seesLeaveOf, viewerOf } from './viewer';
import { changeWorkCalendar, readWorkCalendar } from './work-calendar';

type Decision = Input<typeof api.approveLeave>;

@Controller()
export class LeaveController {
  @Handles(api.listLeaves)
  async list(ctx: Context, { query }: Input<typeof api.listLeaves>): Promise<Page<Leave>> {
    const { status, employeeId } = query;
    const viewer = await viewerOf(ctx);
    if (employeeId) checkSeesLeaveOf(viewer, employeeId);
    const filter = {
      ...(status && { status }),
      ...(employeeId ? { employeeId } : !viewer.isApprover && { employeeId: { $in: viewer.ownIds } }),
    };
    const page = await listPage(ctx.db(Leaves), { query, filter, sorts: { from: 'from' } }, (leave) => leave);
    const nameOf = await namesFor(ctx, page.items);
    return {
      ...page,
      items: page.items.map((leave) => presentLeave(viewer, leave, nameOf(leave.employeeId))),
    };
  }

  @Handles(api.requestLeave)
  request(ctx: Context, { body }: Input<typeof api.requestLeave>): Promise<Leave> {
    return requestLeave(ctx, body);
  }

  @Handles(api.approveLeave)
  approve(ctx: Context, { params, body }: Decision): Promise<Leave> {
    return decideLeave(ctx, params.id, 'approved', body.note);
  }

  @Handles(api.rejectLeave)
  reject(ctx: Context, { params, body }: Decision): Promise<Leave> {
    return decideLeave(ctx, params.id, 'rejected', body.note);
  }

  @Handles(api.cancelLeave)
  cancel(ctx: Context, { params, body }: Decision): Promise<Leave> {
    return decideLeave(ctx, params.id, 'cancelled', body.note);
  }

  @Handles(api.getLeaveBalance)
  async balance(ctx: Context, { params, query }: Input<typeof api.getLeaveBalance>): Promise<LeaveBalance> {
    const employee = await getEmployee(ctx, params.id);
    checkSeesLeaveOf(await viewerOf(ctx), params.id);
    return leaveBalance(ctx, employee, query.date ?? ctx.today());
  }

  @Handles(api.getLeaveCalendar)
  async calendar(ctx: Context, { query }: Input<typeof api.getLeaveCalendar>): Promise<LeaveCalendar> {
    const [first, last] = [`${query.month}-01`, endOfMonth(`${query.month}-01`)];
    const [viewer, calendar, leaves] = await Promise.all([
      viewerOf(ctx),
      readWorkCalendar(ctx),
      ctx.db(Leaves).find({ ...isLive, ...overlapping(first, last) }, { sort: { from: 1 } }),
    ]);
    const nameOf = await namesFor(ctx, leaves);
    return {
      days: datesFrom(first, last).map((date) => ({
        date,
        isOff: workOn(date, calendar) === 0n,
        holiday: holidayOn(date, calendar)?.name ?? null,
      })),
      absences: leaves.flatMap(({ _id: id, employeeId, from, to, status, kind }) => {
        const absence = { id, employeeId, employeeName: nameOf(employeeId), from, to, status };
        if (seesLeaveOf(viewer, employeeId)) return [{ ...absence, kind }];
        return status === 'approved' ? [{ ...absence, kind: null as typeof kind | null }] : [];
      }),
    };
  }

  @Handles(api.getWorkCalendar)
  workCalendar(ctx: Context): Promise<WorkCalendar> {
    return readWorkCalendar(ctx);
  }

  @Handles(api.changeWorkCalendar)
  changeCalendar(ctx: Context, { body }: Input<typeof api.changeWorkCalendar>): Promise<WorkCalendar> {
    return changeWorkCalendar(ctx, body);
  }

  @Handles(api.getLeaveNotifications)
  notifications(ctx: Context): Promise<NotificationFeed> {
    return leaveNotifications(ctx);
  }
}

import { LEAVE_KIND_NAMES, MAX_NOTIFICATIONS, type Notification, type NotificationFeed } from '@ta/contracts';
import type { Context, Filter } from '@ta/service-kit';
import { namesFor } from '../employees/employee.model';
import { Leaves, type LeaveRecord } from './leave.model';
import { spanOf } from './requests';
import { viewerOf } from './viewer';

const NEWS_FOR_MS = 7 * 86_400_000;
const PAGE = '/employees/leave';

function notificationOf(leave: LeaveRecord, name: string): Notification {
  const about = {
    id: `${leave._id}:${leave.status}`,
    detail: `${LEAVE_KIND_NAMES[leave.kind]}, ${spanOf(leave)}`,
  };
  if (leave.status === 'pending')
    return { ...about, title: `${name} izin onayı bekliyor`, href: `${PAGE}?status=pending`, tone: 'warn' };
  return leave.status === 'approved'
    ? { ...about, title: 'İzniniz onaylandı', href: PAGE, tone: 'info' }
    : { ...about, title: 'İzin talebiniz reddedildi', href: PAGE, tone: 'bad' };
}

export async function leaveNotifications(ctx: Context): Promise<NotificationFeed> {
  const { ownIds, isApprover, mayApproveOwn } = await viewerOf(ctx);
  const decided: Filter<LeaveRecord> = {
    employeeId: { $in: ownIds },
    status: { $in: ['approved', 'rejected'] },
    decidedAt: { $gt: new Date(ctx.now().getTime() - NEWS_FOR_MS) },
  };
  const waiting: Filter<LeaveRecord> = {
    status: 'pending',
    employeeId: { $nin: mayApproveOwn ? [] : ownIds },
  };
  const filter = isApprover ? { $or: [waiting, decided] } : decided;
  const leaves = await ctx.db(Leaves).find(filter, { sort: { from: 1 }, limit: MAX_NOTIFICATIONS });
  const nameOf = await namesFor(ctx, leaves);
  return {
    items: leaves.map((leave) => notificationOf(leave, nameOf(leave.employeeId))),
    total: await ctx.db(Leaves).count(filter),
  };
}

import * as z from 'zod';
import { ById, DateInput, Decimal, MonthInput, optional, text, VersionInput } from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { NotificationFeed } from '../platform/notifications';
import { MAY_EDIT_EMPLOYEES, MAY_SEE_EMPLOYEES } from './employees';

export const LEAVE_KIND_NAMES = {
  annual: 'Yıllık izin',
  excuse: 'Mazeret izni',
  sick: 'Rapor',
  unpaid: 'Ücretsiz izin',
} as const;
export const LeaveKind = z.enum(['annual', 'excuse', 'sick', 'unpaid'], 'Bir izin türü seçin');
export type LeaveKind = z.infer<typeof LeaveKind>;

export const LEAVE_STATUS_NAMES = {
  pending: 'Onay bekliyor',
  approved: 'Onaylandı',
  rejected: 'Reddedildi',
  cancelled: 'İptal edildi',
} as const;
export const LeaveStatus = z.enum(['pending', 'approved', 'rejected', 'cancelled']);
export type LeaveStatus = z.infer<typeof LeaveStatus>;

export const Leave = z
  .object({
    id: z.string(),
    employeeId: z.string(),
    employeeName: z.string(),
    kind: LeaveKind,
    /** The first and the last day away. */
    from: z.string(),
    to: z.string(),
    /** Working days; calendar days for unpaid and sick leave. */
    days: Decimal,
    note: z.string().nullable(),
    status: LeaveStatus,
    decidedBy: z.string().nullable(),
    decisionNote: z.string().nullable(),
    /** What the caller may do with it. */
    mayDecide: z.boolean(),
    mayCancel: z.boolean(),
  })
  .meta({ id: 'Leave' });
export type Leave = z.infer<typeof Leave>;

export const LeaveInput = z.strictObject({
  employeeId: text(100, 'Bir çalışan seçin'),
  kind: LeaveKind,
  from: DateInput,
  to: DateInput,
  note: optional(text(500)),
  /** Lets annual leave exceed the balance. Needs `personnel:edit`. */
  inAdvance: z.boolean().optional(),
});
export type LeaveInput = z.infer<typeof LeaveInput>;

export const LeaveDecision = z.strictObject({ note: optional(text(500)) });

export const LeaveBalance = z.object({
  earned: Decimal,
  used: Decimal,
  pending: Decimal,
  remaining: Decimal,
  /** The next anniversary and what it brings; null for someone who leaves before it. */
  next: z.object({ date: z.string(), days: z.int() }).nullable(),
});
export type LeaveBalance = z.infer<typeof LeaveBalance>;

export const LeaveCalendar = z.object({
  days: z.array(z.object({ date: z.string(), isOff: z.boolean(), holiday: z.string().nullable() })),
  /** `kind` is null where the caller may know only that a colleague is away. */
  absences: z.array(
    Leave.pick({ id: true, employeeId: true, employeeName: true, from: true, to: true, status: true }).extend(
      {
        kind: LeaveKind.nullable(),
      },
    ),
  ),
});
export type LeaveCalendar = z.infer<typeof LeaveCalendar>;

/** The first days of a year's two lunar feasts. */
export const Feasts = z.strictObject({ ramadan: DateInput, sacrifice: DateInput });
export type Feasts = z.infer<typeof Feasts>;

export const WorkCalendar = z.object({
  restsOnSaturday: z.boolean(),
  feasts: z.array(Feasts),
  version: z.int(),
});
export type WorkCalendar = z.infer<typeof WorkCalendar>;

export const WorkCalendarChanges = z.strictObject({
  restsOnSaturday: z.boolean().optional(),
  /** Adds or replaces that year's. */
  feasts: Feasts.refine(({ ramadan, sacrifice }) => ramadan.slice(0, 4) === sacrifice.slice(0, 4), {
    error: 'İki bayram aynı yılda olmalıdır',
    path: ['sacrifice'],
  }).optional(),
  version: VersionInput,
});
export type WorkCalendarChanges = z.infer<typeof WorkCalendarChanges>;

const DECISION = {
  method: 'POST',
  access: MAY_EDIT_EMPLOYEES,
  params: ById,
  body: LeaveDecision,
  reply: Leave,
} as const;
const READ = { method: 'GET', access: MAY_SEE_EMPLOYEES } as const;

export const leaveApi = defineApi('personnel', {
  listLeaves: {
    ...READ,
    path: '/leaves',
    summary: "Leave requests: everyone's with `personnel:edit`, otherwise the caller's own",
    query: listQuery(['from'], '-from')
      .omit({ q: true })
      .extend({ status: LeaveStatus.optional(), employeeId: text(100).optional() }),
    reply: pageOf(Leave),
  },
  requestLeave: {
    method: 'POST',
    path: '/leaves',
    summary: 'Requests leave for oneself, or with `personnel:edit` for anyone',
    access: MAY_SEE_EMPLOYEES,
    body: LeaveInput,
    reply: Leave,
    status: 201,
  },
  approveLeave: {
    ...DECISION,
    path: '/leaves/:id/approve',
    summary: "Approves a request; one's own needs `personnel:manage`",
  },
  rejectLeave: { ...DECISION, path: '/leaves/:id/reject', summary: 'Rejects a request' },
  cancelLeave: {
    ...DECISION,
    path: '/leaves/:id/cancel',
    summary: "Withdraws one's own waiting request, or with `personnel:edit` cancels any leave",
    access: MAY_SEE_EMPLOYEES,
  },
  getLeaveBalance: {
    ...READ,
    path: '/employees/:id/leave-balance',
    summary:
      "Annual leave earned up to a date, today unless given, and all that is taken; one's own, or anyone's with `personnel:edit`",
    params: ById,
    query: z.object({ date: DateInput.optional() }),
    reply: LeaveBalance,
  },
  getLeaveCalendar: {
    ...READ,
    path: '/leave-calendar',
    summary: "A month's days off, and who is away",
    query: z.object({ month: MonthInput }),
    reply: LeaveCalendar,
  },
  getWorkCalendar: {
    ...READ,
    path: '/work-calendar',
    summary: 'The weekly rest days and the lunar feasts',
    reply: WorkCalendar,
  },
  changeWorkCalendar: {
    method: 'PATCH',
    path: '/work-calendar',
    summary: "Changes the rest days or a year's feasts, for leave that is requested from now on",
    access: MAY_EDIT_EMPLOYEES,
    body: WorkCalendarChanges,
    reply: WorkCalendar,
  },
  getLeaveNotifications: {
    ...READ,
    path: '/notifications',
    summary: "Requests that wait for the caller's decision, and the past week's decisions on their own",
    reply: NotificationFeed,
  },
});

import { LEAVE_STATUS_NAMES, type Leave, type LeaveInput, type LeaveStatus } from '@ta/contracts';
import { daysBetween, formatDate, formatNumber, quantity, yearOf, type Quantity } from '@ta/domain';
import { conflict, forbidden, invalidField, newId, type Context, type Reader } from '@ta/service-kit';
import { getEmployee, type EmployeeRecord } from '../employees/employee.model';
import { checkNotOnPayslip } from '../payroll/run.model';
import { atLeastZero } from '../wages/law';
import { leaveBalance } from './balance';
import { workingDays } from './leave-rules';
import { isLive, Leaves, overlapping, type LeaveRecord } from './leave.model';
import { checkSeesLeaveOf, presentLeave, viewerOf } from './viewer';
import { readWorkCalendar } from './work-calendar';

const MAX_LEAVE_DAYS = 366;

export const spanOf = ({ from, to }: Pick<LeaveRecord, 'from' | 'to'>): string =>
  from === to ? formatDate(from) : `${formatDate(from)} – ${formatDate(to)}`;

const inDays = (days: Quantity): string => `${formatNumber(quantity.format(days))} gün`;

async function countDays(reader: Reader, { kind, from, to }: LeaveInput): Promise<Quantity> {
  const calendarDays = daysBetween(from, to) + 1;
  if (calendarDays < 1) throw invalidField('to', 'İznin son günü ilk gününden önce olamaz');
  if (calendarDays > MAX_LEAVE_DAYS)
    throw invalidField('to', `Bir izin en fazla ${MAX_LEAVE_DAYS} gün sürebilir`);
  if (kind === 'unpaid' || kind === 'sick') return BigInt(calendarDays) * quantity.one;

  const calendar = await readWorkCalendar(reader);
  const unknown = [from, to]
    .map(yearOf)
    .find((year) => !calendar.feasts.some(({ ramadan }) => yearOf(ramadan) === year));
  if (unknown) {
    const detail = `${unknown} yılının dinî bayram tarihleri girilmemiş; çalışma takvimine eklenmeden izin günleri sayılamaz`;
    throw conflict('leave/no-feasts', detail);
  }
  const days = workingDays(from, to, calendar);
  if (days === 0n) throw invalidField('to', 'Seçilen günlerin hepsi tatil; izin almaya gerek yok');
  return days;
}

async function checkFits(
  reader: Reader,
  employee: EmployeeRecord,
  input: LeaveInput,
  days: Quantity,
): Promise<void> {
  const { employeeId, kind, from, to, inAdvance } = input;
  if (from < employee.startDate) throw invalidField('from', 'İzin, işe giriş tarihinden önce başlayamaz');
  if (employee.endDate && to > employee.endDate)
    throw invalidField('to', 'İzin, ayrılış tarihinden sonra bitemez');
  const other = await reader.db(Leaves).findOne({ employeeId, ...isLive, ...overlapping(from, to) });
  if (other) throw conflict('leave/overlap', `Bu günler ${spanOf(other)} tarihli izinle çakışıyor`, 'from');
  if (kind !== 'annual' || inAdvance) return;

  const { remaining, pending } = await leaveBalance(reader, employee, from);
  const free = atLeastZero(quantity.parse(remaining) - quantity.parse(pending));
  if (days > free) {
    const detail = `${inDays(days)} izin isteniyor, ancak o tarihte kullanılabilecek yıllık izin ${inDays(free)}`;
    throw conflict('leave/not-enough', detail, 'to');
  }
}

export async function requestLeave(ctx: Context, input: LeaveInput): Promise<Leave> {
  const { employeeId, kind, from, to, note = null } = input;
  const viewer = await viewerOf(ctx);
  checkSeesLeaveOf(viewer, employeeId);
  if (input.inAdvance && !viewer.isApprover)
    throw forbidden('Avans izni yalnızca personel yetkilisi girebilir');
  return ctx.command(async (tx) => {
    const employee = await getEmployee(tx, employeeId);
    const days = await countDays(tx, input);
    await checkFits(tx, employee, input, days);
    const undecided = { status: 'pending', decidedBy: null, decidedAt: null, decisionNote: null } as const;
    const leave = { _id: newId(), employeeId, kind, from, to, days, note, ...undecided };
    await tx.db(Leaves).insert(leave);
    tx.audit({
      action: 'leave.requested',
      recordId: leave._id,
      summary: `${employee.name} için izin istendi: ${spanOf(leave)}`,
    });
    return presentLeave(viewer, leave, employee.name);
  });
}

export async function decideLeave(
  ctx: Context,
  id: string,
  status: Exclude<LeaveStatus, 'pending'>,
  decisionNote: string | null = null,
): Promise<Leave> {
  const viewer = await viewerOf(ctx);
  return ctx.command(async (tx) => {
    const before = await tx.db(Leaves).get(id, 'İzin');
    checkSeesLeaveOf(viewer, before.employeeId);
    const isOpen = before.status === 'pending' || (before.status === 'approved' && status === 'cancelled');
    if (!isOpen)
      throw conflict('leave/decided', `Bu izin zaten sonuçlandı: ${LEAVE_STATUS_NAMES[before.status]}`);
    const { name } = await getEmployee(tx, before.employeeId);
    const { mayDecide, mayCancel } = presentLeave(viewer, before, name);
    if (!(status === 'cancelled' ? mayCancel : mayDecide))
      throw forbidden('Kendi izniniz için başka bir yetkili karar vermelidir');
    if (before.kind === 'unpaid' && [before.status, status].includes('approved'))
      await checkNotOnPayslip(tx, before.employeeId, before.from, before.to);

    const leave = { ...before, status, decidedBy: ctx.user.name, decidedAt: tx.now, decisionNote };
    await tx.db(Leaves).save(leave);
    const summary = `${name}, ${spanOf(leave)} izni: ${LEAVE_STATUS_NAMES[status]}`;
    tx.audit({ action: `leave.${status}`, recordId: id, summary });
    return presentLeave(viewer, leave, name);
  });
}

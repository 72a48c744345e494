import { loginsApi, MemberSaved, UserRegistered, type MemberLogin } from '@ta/contracts';
import { businessDateAt, DEFAULT_TIME_ZONE } from '@ta/domain';
import { nullIfUnreachable, on, type Context, type Subscription } from '@ta/service-kit';
import { Employees, newEmployee, storeEmployee, type EmployeeRecord } from './employee.model';

export const loginSubscriptions: Subscription[] = [
  on(UserRegistered, async (tx, { id, name, email, phone }, { at }) => {
    const createdAt = new Date(at);
    const owner = newEmployee({
      _id: id,
      name,
      department: 'Yönetim',
      position: 'Şirket Sahibi',
      startDate: businessDateAt(createdAt, DEFAULT_TIME_ZONE),
      createdBy: id,
      createdAt,
    });
    await storeEmployee(tx, { ...owner, email, phone, userId: id });
  }),
  on(MemberSaved, async (tx, { id, email }) => {
    await tx.db(Employees).update({ email, userId: null }, { $set: { userId: id } });
  }),
];

export async function userIdOf(ctx: Context, email: string | null | undefined): Promise<string | null> {
  if (!email) return null;
  const { items } = await ctx.call(loginsApi.findLogins, { body: { emails: [email] } });
  return items[0]?.id ?? null;
}

/** Roles are asked for rather than copied, so they are never stale. While identity is down there are none. */
export async function loginsOf(ctx: Context, employees: EmployeeRecord[]): Promise<MemberLogin[]> {
  const ids = employees.flatMap(({ userId }) => userId ?? []);
  if (ids.length === 0) return [];
  return (await nullIfUnreachable(ctx.call(loginsApi.findLogins, { body: { ids } })))?.items ?? [];
}

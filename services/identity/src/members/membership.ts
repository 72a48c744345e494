import { MemberSaved, type CompanyMember } from '@ta/contracts';
import type { Context, Transaction } from '@ta/service-kit';
import { Companies, type CompanyRecord } from '../companies/company.model';
import { keyIn, Memberships, type MembershipRecord, type RoleRecord } from '../roles/role.model';
import type { UserRecord } from '../users/user.model';

export function presentMember(user: UserRecord, role: RoleRecord, place: MembershipRecord): CompanyMember {
  return {
    id: user._id,
    name: user.name,
    email: user.email,
    roleId: role.roleId,
    roleName: role.name,
    isActive: place.isActive,
    joinedAt: place.createdAt.toISOString(),
  };
}

export async function saveMembership(
  tx: Transaction,
  user: UserRecord,
  role: RoleRecord,
  { isActive = true, createdAt = tx.now } = {},
): Promise<CompanyMember> {
  const userId = user._id;
  const place = { _id: keyIn(tx.companyId, userId), userId, roleId: role.roleId, isActive, createdAt };
  await tx.db(Memberships).save(place);
  const member = presentMember(user, role, place);
  tx.emit(MemberSaved, member);
  return member;
}

/** The companies in which a user is active, in the order of joining. Some may be suspended. */
export async function companiesOf(
  ctx: Context,
  userId: string,
): Promise<{ company: CompanyRecord; roleId: string }[]> {
  const places = await ctx.runtime
    .acrossCompanies(Memberships)
    .find({ userId, isActive: true }, { sort: { createdAt: 1 } });
  const companies = await ctx.db(Companies).mapByIds(places.map(({ companyId }) => companyId));
  return places.flatMap(({ companyId, roleId }) => {
    const company = companies.get(companyId);
    return company ? [{ company, roleId }] : [];
  });
}

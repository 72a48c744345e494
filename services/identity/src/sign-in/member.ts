import { Refusal, SUPER_ADMIN, type Caller, type Me } from '@ta/contracts';
import { forbidden, type Context } from '@ta/service-kit';
import { Companies, presentCompany, type CompanyRecord } from '../companies/company.model';
import { imageUrlOf } from '../images/images.controller';
import { companiesOf } from '../members/membership';
import { keyIn, Memberships, Roles, type RoleRecord } from '../roles/role.model';
import { refuseSampleUnlessDemo } from '../sample/sample-access';
import { isOperatorIn, Users, type UserRecord } from '../users/user.model';
import { authRefusal } from './auth-refusal';

export interface Member {
  user: UserRecord;
  company: CompanyRecord;
  role: RoleRecord;
}

const OPERATOR_ROLE = { roleId: SUPER_ADMIN, name: 'Sistem Yöneticisi', permissions: ['*'] };

/** Read afresh for every request, so that a deactivation, suspension or role change holds at once. */
export async function loadMember(ctx: Context, userId: string, wantedCompanyId?: string): Promise<Member> {
  const user = await ctx.db(Users).findById(userId);
  if (!user) throw authRefusal('auth/profile-missing');
  if (!user.isActive) throw authRefusal('auth/user-disabled');

  if (wantedCompanyId !== undefined) return enter(ctx, user, wantedCompanyId);

  try {
    return await enter(ctx, user, user.companyId);
  } catch (error) {
    // Being shut out of the default company leaves the user's others open.
    const others = error instanceof Refusal ? await companiesOf(ctx, userId) : [];
    const open = others.find(({ company }) => company.isActive && !company.isSample);
    if (!open) throw error;
    return enter(ctx, user, open.company._id);
  }
}

async function enter(ctx: Context, user: UserRecord, companyId: string): Promise<Member> {
  const userId = user._id;
  const inCompany = ctx.forCompany(companyId);
  const [company, membership] = await Promise.all([
    ctx.db(Companies).findById(companyId),
    inCompany.db(Memberships).findById(keyIn(companyId, userId)),
  ]);
  if (!company || !membership) throw forbidden('Bu şirkete erişim yetkiniz bulunmamaktadır');
  if (!membership.isActive) throw authRefusal('auth/user-disabled');
  refuseSampleUnlessDemo(ctx, user.email, company);

  const role = await inCompany.db(Roles).get(keyIn(companyId, membership.roleId), 'Rol');
  const isOperator = isOperatorIn(user, companyId);
  if (!company.isActive && !isOperator) throw authRefusal('auth/company-suspended');
  return { user, company, role: isOperator ? { ...role, ...OPERATOR_ROLE } : role };
}

export function presentCaller({ user, company, role }: Member): Caller {
  return {
    user: {
      id: user._id,
      name: user.name,
      role: role.roleId,
      permissions: role.permissions,
      mustChangePassword: user.isFirstLogin || user.mustChangePassword,
    },
    companyId: company._id,
    timeZone: company.settings.timezone,
  };
}

export function presentMe(member: Member): Me {
  const { user, company, role } = member;
  return {
    ...presentCaller(member).user,
    email: user.email,
    phone: user.phone,
    photoURL: imageUrlOf(user.photoId),
    roleName: role.name,
    companyId: company._id,
    company: presentCompany(company),
    emailVerified: user.emailVerified,
    isFirstLogin: user.isFirstLogin,
    mustChangePassword: user.mustChangePassword,
    isSuperAdmin: user.isSuperAdmin,
    createdAt: user.createdAt.toISOString(),
    lastLogin: user.lastLogin?.toISOString() ?? null,
  };
}

/** The caller as they are now, for the reply of a request that may have changed them. */
export async function readMe(ctx: Context): Promise<Me> {
  return presentMe(await loadMember(ctx, ctx.user.id, ctx.companyId));
}

import { OPERATOR_PLAN, type Input, type Page, type PlatformUser, type tenantsApi } from '@ta/contracts';
import { conflict, listPage, type Context } from '@ta/service-kit';
import { Companies } from '../companies/company.model';
import { keyIn, Memberships, Roles } from '../roles/role.model';
import { Users, type UserRecord } from '../users/user.model';
import { nameSearch } from './name-search';

async function userPresenter(
  ctx: Context,
  users: UserRecord[],
  companyId?: string,
): Promise<(user: UserRecord) => PlatformUser> {
  const companyOf = (user: UserRecord): string => companyId ?? user.companyId;
  const companies = await ctx.db(Companies).mapByIds(users.map(companyOf));
  const memberships = await ctx.runtime
    .acrossCompanies(Memberships)
    .mapByIds(users.map((user) => keyIn(companyOf(user), user._id)));
  const roleKeys = new Map(
    [...memberships.values()].map((each) => [each.userId, keyIn(each.companyId, each.roleId)]),
  );
  const roles = await ctx.runtime.acrossCompanies(Roles).mapByIds(roleKeys.values());

  return (user) => {
    const { _id: id, name, email, isActive, isSuperAdmin, emailVerified } = user;
    const company = companies.get(companyOf(user));
    return {
      id,
      name,
      email,
      company: company && company.planType !== OPERATOR_PLAN ? { id: company._id, name: company.name } : null,
      roleName: roles.get(roleKeys.get(id) ?? '')?.name ?? null,
      isActive,
      isSuperAdmin,
      emailVerified,
      createdAt: user.createdAt.toISOString(),
      lastLogin: user.lastLogin?.toISOString() ?? null,
    };
  };
}

export async function listPlatformUsers(
  ctx: Context,
  query: Input<typeof tenantsApi.listPlatformUsers>['query'],
): Promise<Page<PlatformUser>> {
  const { companyId, status } = query;
  const members = companyId && (await ctx.forCompany(companyId).db(Memberships).find({ isActive: true }));
  const filter = {
    ...(members && { _id: { $in: members.map(({ userId }) => userId) } }),
    ...(status && { isActive: status === 'active' }),
    ...nameSearch(query.q, 'name', 'email'),
  };
  const page = await listPage(ctx.db(Users), { query, filter, sorts: { createdAt: '_id' } }, (user) => user);
  return { ...page, items: page.items.map(await userPresenter(ctx, page.items, companyId)) };
}

/** Since nobody deactivates themselves, an active super admin always remains. */
export async function setUserActive(ctx: Context, id: string, isActive: boolean): Promise<PlatformUser> {
  if (id === ctx.user.id) throw conflict('user/self', 'Kendi hesabınızı pasife alamazsınız');
  const user = await ctx.db(Users).get(id, 'Kullanıcı');
  if (user.isActive !== isActive) {
    await ctx.forCompany(user.companyId).write(async (tx) => {
      await tx.db(Users).update({ _id: id }, { $set: { isActive } });
      tx.audit({
        action: isActive ? 'platform.user-restored' : 'platform.user-deactivated',
        recordId: id,
        summary: `${user.name} ${isActive ? 'yeniden etkinleştirildi' : 'pasife alındı'}`,
      });
    });
  }
  return (await userPresenter(ctx, [user]))({ ...user, isActive });
}

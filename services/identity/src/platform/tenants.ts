import {
  OPERATOR_PLAN,
  PlanType,
  TRIAL_WARNING_DAYS,
  type Census,
  type Input,
  type Page,
  type Tenant,
  type tenantsApi,
  type TenantStatus,
} from '@ta/contracts';
import { addDays } from '@ta/domain';
import { listPage, notFound, type Context, type Reader } from '@ta/service-kit';
import { Companies, type CompanyRecord } from '../companies/company.model';
import { Users } from '../users/user.model';
import { nameSearch } from './name-search';
import { countUsers, platformDay, trialOf, Trials, userLimitOf } from './plans';
import { readPolicy } from './policy';

const CUSTOMERS = { planType: { $ne: OPERATOR_PLAN } };

export async function getCustomer(reader: Reader, id: string): Promise<CompanyRecord> {
  const company = await reader.db(Companies).findOne({ _id: id, ...CUSTOMERS });
  if (!company) throw notFound('Şirket');
  return company;
}

/** Looks up what these companies' rows need, and returns the function that makes one. */
export async function tenantPresenter(
  ctx: Context,
  companies: CompanyRecord[],
): Promise<(company: CompanyRecord) => Tenant> {
  const [policy, owners, trials, userCounts] = await Promise.all([
    readPolicy(ctx),
    ctx.db(Users).mapByIds(companies.map(({ ownerId }) => ownerId)),
    ctx.db(Trials).mapByIds(companies.map(({ _id }) => _id)),
    Promise.all(companies.map(({ _id }) => countUsers(ctx.forCompany(_id)))),
  ]);
  return (company) => {
    const { _id: id, name, taxNumber, address, isActive, isSample } = company;
    const owner = owners.get(company.ownerId);
    const endsOn = trials.get(id)?.endsOn;
    return {
      id,
      name,
      taxNumber,
      city: address.city,
      owner: owner ? { name: owner.name, email: owner.email, phone: owner.phone } : null,
      planType: PlanType.parse(company.planType),
      userCount: userCounts[companies.indexOf(company)] ?? 0,
      userLimit: userLimitOf(policy, company),
      trialEndsOn: endsOn ?? null,
      trial: trialOf(policy, endsOn, ctx.now()),
      isActive,
      isSample,
      createdAt: company.createdAt.toISOString(),
    };
  };
}

/** The active companies whose trial ends in a range of days. While trials are off there are none. */
async function onTrial(ctx: Context, endsOn: object): Promise<object> {
  const trials = (await readPolicy(ctx)).trialsOn ? await ctx.db(Trials).find({ endsOn }) : [];
  return { isActive: true, _id: { $in: trials.map(({ _id }) => _id) } };
}

async function statusFilter(ctx: Context, status: TenantStatus): Promise<object> {
  if (status === 'active' || status === 'suspended') return { isActive: status === 'active' };
  return onTrial(ctx, { [status === 'trial' ? '$gte' : '$lt']: platformDay(ctx.now()) });
}

export async function listTenants(
  ctx: Context,
  query: Input<typeof tenantsApi.listTenants>['query'],
): Promise<Page<Tenant>> {
  const filter = {
    ...(query.plan ? { planType: query.plan } : CUSTOMERS),
    ...(query.status && (await statusFilter(ctx, query.status))),
    ...nameSearch(query.q, 'name'),
  };
  const sorts = { createdAt: 'createdAt' };
  const page = await listPage(ctx.db(Companies), { query, filter, sorts }, (company) => company);
  return { ...page, items: page.items.map(await tenantPresenter(ctx, page.items)) };
}

export async function takeCensus(ctx: Context): Promise<Census> {
  const [companies, users] = [ctx.db(Companies), ctx.db(Users)];
  const today = platformDay(ctx.now());
  const people = { isSuperAdmin: { $ne: true } };
  const byPlan = {
    basic: await companies.count({ planType: 'basic' }),
    professional: await companies.count({ planType: 'professional' }),
    enterprise: await companies.count({ planType: 'enterprise' }),
  };
  return {
    companies: Object.values(byPlan).reduce((sum, count) => sum + count),
    suspendedCompanies: await companies.count({ ...CUSTOMERS, isActive: false }),
    users: await users.count(people),
    inactiveUsers: await users.count({ ...people, isActive: false }),
    byPlan,
    trialsEnding: await companies.count(
      await onTrial(ctx, { $gte: today, $lte: addDays(today, TRIAL_WARNING_DAYS) }),
    ),
    trialsExpired: await companies.count(await statusFilter(ctx, 'expired')),
  };
}

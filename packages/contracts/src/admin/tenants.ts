import * as z from 'zod';
import { SUPER_ADMIN_ONLY as access } from '../kit/access';
import { ById, DateInput, Id, optional, Timestamp } from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { PlanStanding, PlanType } from './plans';

/** A company as the operator sees it. */
export const Tenant = PlanStanding.extend({
  id: z.string(),
  name: z.string(),
  taxNumber: z.string().nullable(),
  city: z.string().nullable(),
  owner: z.object({ name: z.string(), email: z.string(), phone: z.string() }).nullable(),
  planType: PlanType,
  /** As stored; `trial` says whether it applies. */
  trialEndsOn: z.string().nullable(),
  isActive: z.boolean(),
  isSample: z.boolean(),
  createdAt: Timestamp,
}).meta({ id: 'Tenant' });
export type Tenant = z.infer<typeof Tenant>;

export const TenantChanges = z.strictObject({
  isActive: z.boolean().optional(),
  planType: PlanType.optional(),
  /** Null ends the trial as a paying customer. */
  trialEndsOn: optional(DateInput),
});
export type TenantChanges = z.infer<typeof TenantChanges>;

export const TenantStatus = z.enum(['active', 'suspended', 'trial', 'expired']);
export type TenantStatus = z.infer<typeof TenantStatus>;

export const PlatformUser = z
  .object({
    id: z.string(),
    name: z.string(),
    email: z.string(),
    /** The company asked for, or else the user's default one. Null for the operator's own. */
    company: z.object({ id: z.string(), name: z.string() }).nullable(),
    roleName: z.string().nullable(),
    isActive: z.boolean(),
    isSuperAdmin: z.boolean(),
    emailVerified: z.boolean(),
    createdAt: Timestamp,
    lastLogin: Timestamp.nullable(),
  })
  .meta({ id: 'PlatformUser' });
export type PlatformUser = z.infer<typeof PlatformUser>;

export const Census = z.object({
  companies: z.int(),
  suspendedCompanies: z.int(),
  users: z.int(),
  inactiveUsers: z.int(),
  byPlan: z.record(PlanType, z.int()),
  trialsEnding: z.int(),
  trialsExpired: z.int(),
});
export type Census = z.infer<typeof Census>;

export const tenantsApi = defineApi('identity', {
  getCensus: {
    method: 'GET',
    path: '/platform/census',
    summary: 'How many companies and users there are',
    access,
    reply: Census,
  },
  listTenants: {
    method: 'GET',
    path: '/platform/companies',
    summary: 'Lists all companies; `q` searches the name',
    access,
    query: listQuery(['createdAt'], '-createdAt').extend({
      status: TenantStatus.optional(),
      plan: PlanType.optional(),
    }),
    reply: pageOf(Tenant),
  },
  getTenant: {
    method: 'GET',
    path: '/platform/companies/:id',
    summary: "One company's metadata",
    access,
    params: ById,
    reply: Tenant,
  },
  updateTenant: {
    method: 'PATCH',
    path: '/platform/companies/:id',
    summary: 'Suspends or restores a company, or changes its plan or the end of its trial',
    access,
    params: ById,
    body: TenantChanges,
    reply: Tenant,
  },
  listPlatformUsers: {
    method: 'GET',
    path: '/platform/users',
    summary: 'Lists all users; `q` searches name and e-mail',
    access,
    query: listQuery(['createdAt'], '-createdAt').extend({
      status: z.enum(['active', 'inactive']).optional(),
      companyId: Id.optional(),
    }),
    reply: pageOf(PlatformUser),
  },
  updatePlatformUser: {
    method: 'PATCH',
    path: '/platform/users/:id',
    summary: 'Deactivates or restores a login, in all of its companies',
    access,
    params: ById,
    body: z.strictObject({ isActive: z.boolean() }),
    reply: PlatformUser,
  },
});

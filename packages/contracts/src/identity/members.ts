import * as z from 'zod';
import { defineEvent } from '../kit/events';
import { ById, Id, Timestamp } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { MANAGE_PEOPLE } from './roles';

/** A user as one company knows them. `id` is the user's. */
export const CompanyMember = z
  .object({
    id: z.string(),
    name: z.string(),
    email: z.string(),
    roleId: z.string(),
    roleName: z.string(),
    isActive: z.boolean(),
    joinedAt: Timestamp,
  })
  .meta({ id: 'CompanyMember' });
export type CompanyMember = z.infer<typeof CompanyMember>;

export const MemberChanges = z.strictObject({ roleId: Id.optional(), isActive: z.boolean().optional() });
export type MemberChanges = z.infer<typeof MemberChanges>;

export const membersApi = defineApi('identity', {
  listMembers: {
    method: 'GET',
    path: '/members',
    summary: "The company's users, by name",
    access: MANAGE_PEOPLE,
    reply: z.object({ items: z.array(CompanyMember) }),
  },
  updateMember: {
    method: 'PATCH',
    path: '/members/:id',
    afterTrial: true,
    summary: "Changes a user's role in this company, or deactivates or reactivates them there",
    access: MANAGE_PEOPLE,
    params: ById,
    body: MemberChanges,
    reply: CompanyMember,
  },
  addSampleMember: {
    method: 'POST',
    path: '/sample/members',
    summary: 'Gives the sample company a user who gets no mail and cannot sign in',
    access: 'internal',
    body: CompanyMember.pick({ name: true, email: true, roleId: true, isActive: true }),
    reply: CompanyMember,
  },
});

/** Someone joined a company, or their role or state there changed. */
export const MemberSaved = defineEvent('identity', 'member.saved', CompanyMember);

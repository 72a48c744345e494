import * as z from 'zod';
import { allOf } from '../kit/access';
import { ById, Done, text, Timestamp } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { GrantsInput } from './grants';

/** The role of a company's owners. It alone has level 1, and it cannot be changed. */
export const OWNER_ROLE_ID = 'admin';

export const MANAGE_PEOPLE = allOf('personnel:edit');

export const Role = z
  .object({
    id: z.string(),
    name: z.string(),
    level: z.int(),
    permissions: z.array(z.string()),
    description: z.string(),
    companyId: z.string(),
    /** One of the five that every company starts with. */
    isDefault: z.boolean(),
    createdAt: Timestamp,
    updatedAt: Timestamp,
  })
  .meta({ id: 'Role' });
export type Role = z.infer<typeof Role>;

const LEVEL_RANGE = 'Seviye 2 ile 5 arasında olmalıdır';

export const RoleInput = z.strictObject({
  name: text(60, 'Rol adı gereklidir').min(2, 'Rol adı en az 2 karakter olmalıdır'),
  description: text(200).optional(),
  level: z.int(LEVEL_RANGE).min(2, LEVEL_RANGE).max(5, LEVEL_RANGE).optional(),
  permissions: GrantsInput,
});
export type RoleInput = z.infer<typeof RoleInput>;

export const rolesApi = defineApi('identity', {
  listRoles: {
    method: 'GET',
    path: '/roles',
    summary: "The company's roles, highest first",
    access: MANAGE_PEOPLE,
    reply: z.object({
      items: z.array(
        Role.extend({
          memberCount: z.int(),
          /** Whether the caller may give this role, and change those who have it. */
          isWithinReach: z.boolean(),
        }),
      ),
      ownLevel: z.int(),
    }),
  },
  createRole: {
    method: 'POST',
    path: '/roles',
    summary: "Adds a role, within the caller's own level and permissions; level 5 unless given",
    access: MANAGE_PEOPLE,
    body: RoleInput,
    reply: Role,
    status: 201,
  },
  updateRole: {
    method: 'PATCH',
    path: '/roles/:id',
    summary: "Changes a role; it holds from its members' next request",
    access: MANAGE_PEOPLE,
    params: ById,
    body: RoleInput.partial(),
    reply: Role,
  },
  deleteRole: {
    method: 'DELETE',
    path: '/roles/:id',
    summary: 'Deletes a custom role that nobody has or is invited to',
    access: MANAGE_PEOPLE,
    params: ById,
    reply: Done,
  },
});

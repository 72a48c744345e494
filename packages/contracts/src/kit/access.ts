import * as z from 'zod';

export const RESOURCES = [
  'customers',
  'sales',
  'products',
  'personnel',
  'tasks',
  'support',
  'accounting',
  'company',
  'payroll',
] as const;
export const ACTIONS = ['view', 'create', 'edit', 'manage'] as const;

export type Resource = (typeof RESOURCES)[number];
export type Action = (typeof ACTIONS)[number];
export type Permission = `${Resource}:${Action}`;

export const SUPER_ADMIN = 'super_admin';
/** The role of a request made with an API key, whoever created the key. */
export const API_KEY_ROLE = 'api_key';

const PermissionList = z
  .array(z.templateLiteral([z.enum(RESOURCES), ':', z.enum(ACTIONS)]))
  .min(1)
  .readonly();

/** What a screen or an API route asks of a signed-in user. */
export const Requirement = z.union([
  z.literal('signed-in'),
  z.strictObject({ all: PermissionList }),
  z.strictObject({ any: PermissionList }),
  z.strictObject({ role: z.literal(SUPER_ADMIN) }),
]);
export type Requirement = z.infer<typeof Requirement>;

export const allOf = (...all: Permission[]): Requirement => ({ all });
export const anyOf = (...any: Permission[]): Requirement => ({ any });
export const SUPER_ADMIN_ONLY: Requirement = { role: SUPER_ADMIN };

export interface Grants {
  role: string;
  /** Permissions, and the wildcards `*`, `resource:*` and `*:view`. */
  permissions: readonly string[];
}

export function hasPermission({ role, permissions }: Grants, permission: Permission): boolean {
  if (role === SUPER_ADMIN) return true;
  const [resource = '', action] = permission.split(':');
  return permissions.some(
    (held) =>
      held === '*' ||
      held === permission ||
      held === `${resource}:*` ||
      (held === '*:view' && action === 'view'),
  );
}

export function meets(grants: Grants, requirement: Requirement): boolean {
  if (requirement === 'signed-in') return true;
  if ('role' in requirement) return grants.role === requirement.role;
  const holds = (permission: Permission): boolean => hasPermission(grants, permission);
  return 'all' in requirement ? requirement.all.every(holds) : requirement.any.some(holds);
}

/** A requirement in words, for the API reference. */
export function describeRequirement(requirement: Requirement): string {
  if (requirement === 'signed-in') return 'any signed-in user';
  if ('role' in requirement) return `role ${requirement.role}`;
  return 'all' in requirement ? requirement.all.join(' and ') : requirement.any.join(' or ');
}

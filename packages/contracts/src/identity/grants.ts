import * as z from 'zod';
import {
  ACTIONS,
  hasPermission,
  RESOURCES,
  type Action,
  type Permission,
  type Resource,
} from '../kit/access';

export const RESOURCE_NAMES: Record<Resource, string> = {
  customers: 'Cariler',
  sales: 'Satış ve alış',
  products: 'Ürün ve stok',
  personnel: 'Personel ve roller',
  tasks: 'Görevler',
  support: 'Destek',
  accounting: 'Muhasebe',
  company: 'Şirket ayarları',
  payroll: 'Bordro ve maaş',
};

export const ACTION_NAMES: Record<Action, string> = {
  view: 'Görüntüleme',
  create: 'Ekleme',
  edit: 'Düzenleme',
  manage: 'Yönetme',
};

export const PERMISSIONS = RESOURCES.flatMap((resource) =>
  ACTIONS.map((action): Permission => `${resource}:${action}`),
);

/** What a role or an API key can hold: a permission or a wildcard. */
export const GRANTS = ['*', '*:view', ...RESOURCES.map((resource) => `${resource}:*`), ...PERMISSIONS];

export const GrantsInput = z
  .array(z.enum(GRANTS, 'Tanınmayan yetki'), 'Yetkiler gereklidir')
  .max(GRANTS.length)
  .overwrite((grants) => [...new Set(grants)]);

/** A wildcard also matches permissions yet to be defined, so only it or `*` covers it. */
export function covers(held: readonly string[], grant: string): boolean {
  if (grant.includes('*')) return held.includes('*') || held.includes(grant);
  return hasPermission({ role: '', permissions: held }, grant as Permission);
}

/** The permissions that both lists give. */
export function sharedPermissions(first: readonly string[], second: readonly string[]): Permission[] {
  return PERMISSIONS.filter((permission) => covers(first, permission) && covers(second, permission));
}

export interface Rank {
  /** 1 is the highest. */
  level: number;
  permissions: readonly string[];
}

/** Whether a holder of `own` may give, change or take away `role`. */
export function isWithinReach(own: Rank, role: Rank): boolean {
  return role.level >= own.level && role.permissions.every((grant) => covers(own.permissions, grant));
}

/** A grant in Turkish: "Muhasebe: Görüntüleme". */
export function nameGrant(grant: string): string {
  if (grant === '*') return 'Tüm yetkiler';
  const [resource, action] = grant.split(':') as [Resource | '*', Action | '*'];
  const where = resource === '*' ? 'Tüm bölümler' : RESOURCE_NAMES[resource];
  return `${where}: ${action === '*' ? 'Tümü' : ACTION_NAMES[action]}`;
}

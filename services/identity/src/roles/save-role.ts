import { nameGrant, OWNER_ROLE_ID, type Rank, type Role, type RoleInput } from '@ta/contracts';
import { searchWords } from '@ta/domain';
import { applyChanges, conflict, forbidden, newId, type Context, type Transaction } from '@ta/service-kit';
import { Invitations } from '../invitations/invitation.model';
import { isDefaultRole } from './default-roles';
import { checkHeld, checkWithinReach, ownRole } from './reach';
import { keyIn, Memberships, Roles, type RoleRecord } from './role.model';

const MAX_ROLES = 50;
const LOWEST_LEVEL = 5;

const plainName = (name: string): string => searchWords(name).join('');

// Rights follow a role's id, which the server makes. These names would only mislead people.
const RESERVED_NAMES = [
  'super_admin',
  'admin',
  'owner',
  'company_owner',
  'Sistem Yöneticisi',
  'Şirket Sahibi',
].map(plainName);

export function presentRole(companyId: string, role: RoleRecord): Role {
  const { roleId, name, level, permissions, description } = role;
  const stamps = { createdAt: role.createdAt.toISOString(), updatedAt: role.updatedAt.toISOString() };
  const isDefault = isDefaultRole(roleId);
  return { id: roleId, name, level, permissions, description, companyId, isDefault, ...stamps };
}

async function saveRole(tx: Transaction, own: Rank, role: RoleRecord): Promise<Role> {
  checkHeld(own, role.permissions);
  if (role.level < own.level) throw forbidden('Bir role kendi seviyenizden üst bir seviye veremezsiniz');
  const name = plainName(role.name);
  if (RESERVED_NAMES.includes(name))
    throw conflict('role/name-reserved', 'Bu ad sistem rollerine ayrılmıştır; başka bir ad seçin', 'name');
  const others = await tx.db(Roles).find({ _id: { $ne: role._id } });
  if (others.some((other) => plainName(other.name) === name))
    throw conflict('role/name-taken', 'Bu adla bir rol zaten var', 'name');
  if (others.length >= MAX_ROLES) throw conflict('role/too-many', `En fazla ${MAX_ROLES} rol tanımlanabilir`);

  await tx.db(Roles).save(role);
  return presentRole(tx.companyId, role);
}

/** For the audit log: what a role gained and lost. */
function describeChange(before: string[], after: string[]): string {
  const list = (label: string, grants: string[], without: string[]): string => {
    const names = grants.filter((grant) => !without.includes(grant)).map(nameGrant);
    return names.length > 0 ? `; ${label} ${names.join(', ')}` : '';
  };
  return list('verilen yetkiler:', after, before) + list('kaldırılan yetkiler:', before, after);
}

export function createRole(ctx: Context, input: RoleInput): Promise<Role> {
  return ctx.command(async (tx) => {
    const roleId = newId();
    const role = await saveRole(tx, await ownRole(tx, ctx.user.id), {
      _id: keyIn(tx.companyId, roleId),
      roleId,
      name: input.name,
      description: input.description ?? '',
      level: input.level ?? LOWEST_LEVEL,
      permissions: input.permissions,
      createdAt: tx.now,
      updatedAt: tx.now,
    });
    const summary = `${role.name} rolü eklendi${describeChange([], role.permissions)}`;
    tx.audit({ action: 'role.created', recordId: roleId, summary });
    return role;
  });
}

export function updateRole(ctx: Context, roleId: string, changes: Partial<RoleInput>): Promise<Role> {
  return ctx.command(async (tx) => {
    const own = await ownRole(tx, ctx.user.id);
    const before = await tx.db(Roles).get(keyIn(tx.companyId, roleId), 'Rol');
    checkWithinReach(own, before);
    if (roleId === OWNER_ROLE_ID) throw conflict('role/fixed', `${before.name} rolü değiştirilemez`);
    const role = await saveRole(tx, own, applyChanges(before, { ...changes, updatedAt: tx.now }));
    const summary = `${role.name} rolü güncellendi${describeChange(before.permissions, role.permissions)}`;
    tx.audit({ action: 'role.updated', recordId: roleId, summary });
    return role;
  });
}

export function deleteRole(ctx: Context, roleId: string): Promise<void> {
  return ctx.command(async (tx) => {
    const role = await tx.db(Roles).get(keyIn(tx.companyId, roleId), 'Rol');
    checkWithinReach(await ownRole(tx, ctx.user.id), role);
    if (isDefaultRole(roleId)) throw conflict('role/fixed', 'Varsayılan roller silinemez');
    if ((await tx.db(Memberships).count({ roleId })) + (await tx.db(Invitations).count({ roleId })) > 0) {
      throw conflict(
        'role/in-use',
        `${role.name} rolünde kullanıcı ya da bekleyen davet var; önce onlara başka bir rol verin`,
      );
    }
    await tx.db(Roles).delete({ _id: role._id });
    tx.audit({ action: 'role.deleted', recordId: roleId, summary: `${role.name} rolü silindi` });
  });
}

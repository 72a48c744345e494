import { covers, isWithinReach, nameGrant, type Rank } from '@ta/contracts';
import { forbidden, invalidField, type Reader } from '@ta/service-kit';
import { keyIn, Memberships, Roles, type RoleRecord } from './role.model';

/** A user's role in this company; null unless they are active there. */
export async function findRoleOf(reader: Reader, userId: string): Promise<RoleRecord | null> {
  const membership = await reader.db(Memberships).findById(keyIn(reader.companyId, userId));
  return membership?.isActive ? reader.db(Roles).findById(keyIn(reader.companyId, membership.roleId)) : null;
}

/** Read inside the write, so that two people cannot each act on rights that the other has just removed. */
export async function ownRole(reader: Reader, userId: string): Promise<RoleRecord> {
  const role = await findRoleOf(reader, userId);
  if (!role) throw forbidden();
  return role;
}

export function checkHeld(own: Rank, grants: readonly string[]): void {
  const lacking = grants.find((grant) => !covers(own.permissions, grant));
  if (lacking) throw forbidden(`Kendinizde olmayan bir yetkiyi veremezsiniz (${nameGrant(lacking)})`);
}

export function checkWithinReach(own: Rank, role: RoleRecord): void {
  if (!isWithinReach(own, role))
    throw forbidden(`${role.name} rolü sizden üst seviyede ya da sizde olmayan yetkiler içeriyor`);
}

/** The role that a request names for someone, if the caller may give it. */
export async function roleToGive(reader: Reader, own: Rank, roleId: string): Promise<RoleRecord> {
  const role = await reader.db(Roles).findById(keyIn(reader.companyId, roleId));
  if (!role) throw invalidField('roleId', 'Rol bulunamadı');
  checkWithinReach(own, role);
  return role;
}

import { OWNER_ROLE_ID, type CompanyMember, type MemberChanges } from '@ta/contracts';
import { conflict, forbidden, type Context, type Transaction } from '@ta/service-kit';
import { Companies } from '../companies/company.model';
import { saveCompany } from '../companies/save-company';
import { checkUserLimit } from '../platform/plans';
import { checkWithinReach, ownRole, roleToGive } from '../roles/reach';
import { keyIn, Memberships, Roles } from '../roles/role.model';
import { isSharedLogin } from '../users/shared-login';
import { isOperatorIn, Users, type UserRecord } from '../users/user.model';
import { saveMembership } from './membership';

export function updateMember(ctx: Context, userId: string, changes: MemberChanges): Promise<CompanyMember> {
  return ctx.command(async (tx) => {
    const own = await ownRole(tx, ctx.user.id);
    const before = await tx.db(Memberships).get(keyIn(tx.companyId, userId), 'Kullanıcı');
    const user = await tx.db(Users).get(userId, 'Kullanıcı');
    const oldRole = await tx.db(Roles).get(keyIn(tx.companyId, before.roleId), 'Rol');
    checkWithinReach(own, oldRole);
    if (isSharedLogin(ctx, user.email)) throw forbidden('Ortak örnek hesabın rolü ve durumu değiştirilemez');

    const { roleId = before.roleId, isActive = before.isActive } = changes;
    const role = await roleToGive(tx, own, roleId);
    if (isActive && !before.isActive) await checkUserLimit(tx);
    const wasOwner = before.isActive && before.roleId === OWNER_ROLE_ID;
    if (wasOwner && !(isActive && roleId === OWNER_ROLE_ID)) await stepDown(tx, user);

    const audit = (action: string, what: string): void => {
      tx.audit({ action, recordId: userId, summary: `${user.name} ${what}` });
    };
    if (roleId !== before.roleId)
      audit('member.updated', `için rol değiştirildi: ${oldRole.name} yerine ${role.name}`);
    if (isActive && !before.isActive) audit('member.reactivated', 'yeniden etkinleştirildi');
    if (!isActive && before.isActive) audit('member.deactivated', 'pasife alındı');
    return saveMembership(tx, user, role, { isActive, createdAt: before.createdAt });
  });
}

/** An owner may go only if another stays, who then becomes the owner of record. */
async function stepDown(tx: Transaction, leaving: UserRecord): Promise<void> {
  const others = await tx
    .db(Memberships)
    .find({ roleId: OWNER_ROLE_ID, isActive: true, userId: { $ne: leaving._id } });
  const heir = await tx
    .db(Users)
    .findOne({ _id: { $in: others.map(({ userId }) => userId) }, isActive: true }, { sort: { _id: 1 } });
  if (!heir) {
    throw conflict(
      'member/last-owner',
      'Şirketin son yöneticisi pasife alınamaz ve rolü değiştirilemez; önce başka birini yönetici yapın',
    );
  }
  const company = await tx.db(Companies).get(tx.companyId, 'Şirket');
  if (company.ownerId !== leaving._id) return;
  if (isOperatorIn(leaving, tx.companyId))
    throw forbidden('Sistem yöneticisinin kendi şirketindeki yeri değiştirilemez');
  await saveCompany(tx, { ...company, ownerId: heir._id, updatedAt: tx.now });
}

import { LINK_KINDS, type Invitation, type InvitationInput } from '@ta/contracts';
import { normaliseEmail } from '@ta/domain';
import {
  conflict,
  invalidField,
  limitSetting,
  newId,
  throttle,
  type Context,
  type Transaction,
} from '@ta/service-kit';
import * as z from 'zod';
import { Companies } from '../companies/company.model';
import { sendLink, withdrawLinks } from '../links/links';
import { checkUserLimit } from '../platform/plans';
import { ownRole, roleToGive } from '../roles/reach';
import { keyIn, Memberships } from '../roles/role.model';
import { isSharedLogin } from '../users/shared-login';
import { Users } from '../users/user.model';
import { Invitations, type InvitationRecord } from './invitation.model';

const MAX_PEOPLE = 1000;
const LIFETIME_MS = LINK_KINDS.invitation.lifetimeHours * 3_600_000;

export const InvitationSettings = z.object({ TA_LIMIT_INVITATIONS: limitSetting(100) });

export function presentInvitation(record: InvitationRecord, roleName: string, now: Date): Invitation {
  const { _id, email, roleId, inviterName, sentAt } = record;
  const isExpired = now.getTime() - sentAt.getTime() > LIFETIME_MS;
  return { id: _id, email, roleId, roleName, inviterName, sentAt: sentAt.toISOString(), isExpired };
}

/** Counted by sender rather than company, since anyone can found more companies. */
export function countMail(ctx: Context): Promise<void> {
  const max = ctx.settings(InvitationSettings).TA_LIMIT_INVITATIONS;
  return throttle(ctx, { name: 'TA_LIMIT_INVITATIONS', key: ctx.user.id, max, windowMinutes: 60 });
}

export async function checkRoomForOneMore(tx: Transaction): Promise<void> {
  if ((await tx.db(Memberships).count()) + (await tx.db(Invitations).count()) >= MAX_PEOPLE)
    throw conflict('member/too-many', `Bir şirkette en fazla ${MAX_PEOPLE} kullanıcı ve davet olabilir`);
}

async function send(
  tx: Transaction,
  { user: inviter, runtime }: Context,
  { _id, email, roleId }: Pick<InvitationRecord, '_id' | 'email' | 'roleId'>,
): Promise<Invitation> {
  const role = await roleToGive(tx, await ownRole(tx, inviter.id), roleId);
  const othersOpen = { _id: { $ne: _id }, sentAt: { $gt: new Date(tx.now.getTime() - LIFETIME_MS) } };
  await checkUserLimit(tx, await tx.db(Invitations).count(othersOpen));
  const company = await tx.db(Companies).get(tx.companyId, 'Şirket');
  // On a public server every visitor is this company's admin, and would see the addresses that others typed.
  if (company.isSample && runtime.settings.TA_PUBLIC_URL)
    throw conflict('invitation/sample-company', 'Örnek şirkete kullanıcı davet edilemez');
  const record = { _id, email, roleId, inviterId: inviter.id, inviterName: inviter.name, sentAt: tx.now };
  await tx.db(Invitations).save(record);
  await sendLink(tx, _id, {
    kind: 'invitation',
    to: email,
    invitation: { companyName: company.name, inviterName: inviter.name, roleName: role.name },
  });
  const summary = `${email} adresine ${role.name} rolü için davet gönderildi`;
  tx.audit({ action: 'invitation.sent', recordId: _id, summary });
  return presentInvitation(record, role.name, tx.now);
}

export async function invite(ctx: Context, input: InvitationInput): Promise<Invitation> {
  const email = normaliseEmail(input.email);
  if (isSharedLogin(ctx, email))
    throw invalidField('email', 'Örnek hesabı herkes ortak kullandığı için bu adres davet edilemez');
  await countMail(ctx);
  return ctx.command(async (tx) => {
    const user = await tx.db(Users).findOne({ email });
    const place = user && (await tx.db(Memberships).findById(keyIn(tx.companyId, user._id)));
    if (place) {
      const advice = place.isActive ? '' : '; listeden yeniden etkinleştirebilirsiniz';
      throw conflict('invitation/already-member', `Bu kişi zaten şirketin kullanıcısı${advice}`, 'email');
    }
    if (await tx.db(Invitations).findOne({ email })) {
      const detail = 'Bu adres zaten davet edildi; daveti listeden yeniden gönderebilirsiniz';
      throw conflict('invitation/already-sent', detail, 'email');
    }
    await checkRoomForOneMore(tx);
    return send(tx, ctx, { _id: newId(), email, roleId: input.roleId });
  });
}

export async function resendInvitation(ctx: Context, id: string): Promise<Invitation> {
  await countMail(ctx);
  return ctx.command(async (tx) => send(tx, ctx, await tx.db(Invitations).get(id, 'Davet')));
}

export function revokeInvitation(ctx: Context, id: string): Promise<void> {
  return ctx.command(async (tx) => {
    const { email, roleId } = await tx.db(Invitations).get(id, 'Davet');
    await roleToGive(tx, await ownRole(tx, ctx.user.id), roleId);
    await tx.db(Invitations).delete({ _id: id });
    await withdrawLinks(tx, 'invitation', id);
    tx.audit({ action: 'invitation.revoked', recordId: id, summary: `${email} daveti iptal edildi` });
  });
}

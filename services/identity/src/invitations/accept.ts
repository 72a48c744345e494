import {
  API_KEY_ROLE,
  isWithinReach,
  LINK_INVALID,
  MANAGE_PEOPLE,
  meets,
  Refusal,
  type Acceptance,
  type InvitationOffer,
} from '@ta/contracts';
import {
  invalidField,
  isDuplicateKey,
  newId,
  throttleFailures,
  type Context,
  type Reader,
} from '@ta/service-kit';
import { Companies, type CompanyRecord } from '../companies/company.model';
import { readLink, spendLink } from '../links/links';
import { saveMembership } from '../members/membership';
import { checkUserLimit } from '../platform/plans';
import { findRoleOf } from '../roles/reach';
import { keyIn, Roles, type RoleRecord } from '../roles/role.model';
import { authRefusal } from '../sign-in/auth-refusal';
import { failuresFrom, failuresOf } from '../sign-in/limits';
import { openSession, type Visit } from '../sign-in/sessions';
import { hashPassword, passwordMatches } from '../users/passwords';
import { NEW_USER, Users, type UserRecord } from '../users/user.model';
import { Invitations, type InvitationRecord } from './invitation.model';

interface Standing {
  invitation: InvitationRecord;
  company: CompanyRecord;
  role: RoleRecord;
}

/** An invitation lapses with its sender's right to give the role, so nobody leaves one behind as a way back in. */
async function loadStanding(reader: Reader, id: string): Promise<Standing> {
  const invitation = await reader.db(Invitations).findById(id);
  if (!invitation) throw new Refusal(400, 'auth/invalid-link', LINK_INVALID);
  const company = await reader.db(Companies).get(reader.companyId, 'Şirket');
  if (!company.isActive) throw authRefusal('auth/company-suspended', 403);
  const role = await reader.db(Roles).get(keyIn(reader.companyId, invitation.roleId), 'Rol');
  const inviter = await reader.db(Users).findById(invitation.inviterId);
  const own = inviter?.isActive ? await findRoleOf(reader, inviter._id) : null;
  if (!own || !meets({ ...own, role: own.roleId }, MANAGE_PEOPLE) || !isWithinReach(own, role)) {
    const detail = 'Daveti gönderen kişi artık bu rolü veremiyor. Şirketten yeni bir davet isteyin.';
    throw new Refusal(400, 'auth/invalid-link', detail);
  }
  return { invitation, company, role };
}

export async function readInvitation(ctx: Context, token: string): Promise<InvitationOffer> {
  const link = await readLink(ctx, 'invitation', token);
  const { invitation, company, role } = await loadStanding(ctx.forCompany(link.companyId), link.subjectId);
  const { email, inviterName } = invitation;
  const hasLogin = (await ctx.db(Users).count({ email })) > 0;
  return { email, inviterName, roleName: role.name, companyName: company.name, hasLogin };
}

function isSignedInAs({ origin: { actor } }: Context, user: UserRecord): boolean {
  return actor?.id === user._id && actor.role !== API_KEY_ROLE;
}

/** The link proves the mailbox, not the login: a stranger may have registered that address. */
async function proveLogin(
  ctx: Context,
  user: UserRecord,
  { password }: Acceptance,
  ip: string,
): Promise<void> {
  if (isSignedInAs(ctx, user)) return;
  if (password === undefined) throw invalidField('password', 'Şifre gereklidir');
  const isRight = await throttleFailures(ctx, [failuresOf(ctx, user.email), failuresFrom(ctx, ip)], () =>
    passwordMatches(user.passwordHash, password),
  );
  if (!isRight) throw authRefusal('auth/wrong-password', 400, 'password');
  if (!user.isActive) throw authRefusal('auth/user-disabled', 403);
}

async function newLogin(ctx: Context, email: string, { name, password }: Acceptance): Promise<UserRecord> {
  if (name === undefined) throw invalidField('name', 'Ad soyad gereklidir');
  if (password === undefined) throw invalidField('password', 'Şifre gereklidir');
  return {
    ...NEW_USER,
    _id: newId(),
    email,
    name,
    phone: '',
    passwordHash: await hashPassword(password),
    companyId: ctx.companyId,
    emailVerified: true,
    createdAt: ctx.now(),
    lastLogin: ctx.now(),
  };
}

/** Only a new login gets a session. An existing one signs in the usual way, second factor included. */
export async function acceptInvitation(
  visitor: Context,
  acceptance: Acceptance,
  visit: Visit,
): Promise<{ companyId: string; isSignedIn: boolean; sessionToken: string | null }> {
  const link = await readLink(visitor, 'invitation', acceptance.token);
  const { companyId } = link;
  const ctx = visitor.forCompany(companyId);
  const { email } = (await loadStanding(ctx, link.subjectId)).invitation;
  const existing = await ctx.db(Users).findOne({ email });
  if (existing) await proveLogin(ctx, existing, acceptance, visit.ip);
  const user = existing ?? (await newLogin(ctx, email, acceptance));

  const joiner = ctx.forCompany(companyId, { id: user._id, name: user.name, role: '', permissions: [] });
  try {
    const sessionToken = await joiner.write(async (tx) => {
      const { role } = await loadStanding(tx, link.subjectId);
      await checkUserLimit(tx);
      await spendLink(tx, link);
      await tx.db(Invitations).delete({ _id: link.subjectId });
      if (existing) await tx.db(Users).update({ _id: user._id }, { $set: { emailVerified: true } });
      else await tx.db(Users).insert(user);
      await saveMembership(tx, user, role);
      const summary = `${user.name} daveti kabul etti ve ${role.name} rolüyle katıldı`;
      tx.audit({ action: 'member.joined', recordId: user._id, summary });
      return existing ? null : openSession(tx, user._id, visit);
    });
    return { companyId, isSignedIn: !existing || isSignedInAs(ctx, user), sessionToken };
  } catch (error) {
    throw isDuplicateKey(error) ? authRefusal('auth/email-already-in-use', 409) : error;
  }
}

import type { Credentials } from '@ta/contracts';
import { normaliseEmail } from '@ta/domain';
import type { Context } from '@ta/service-kit';
import { passwordMatches } from '../users/passwords';
import { Users } from '../users/user.model';
import { authRefusal } from './auth-refusal';
import { loadMember, presentCaller, type Member } from './member';
import { Sessions } from './session.model';
import { findSession, openSession } from './sessions';

export interface SignedIn {
  token: string;
  member: Member;
}

export async function signIn(ctx: Context, { email, password }: Credentials): Promise<SignedIn> {
  const user = await ctx.db(Users).findOne({ email: normaliseEmail(email) });
  if (!(await passwordMatches(user?.passwordHash, password)) || !user)
    throw authRefusal('auth/invalid-credential');

  const member = await loadMember(ctx, user._id);
  const token = await ctx.forCompany(member.company._id, presentCaller(member).user).write(async (tx) => {
    await tx.db(Users).update({ _id: user._id }, { $set: { lastLogin: tx.now } });
    tx.audit({ action: 'user.signed-in', recordId: user._id, summary: `${user.name} giriş yaptı` });
    return openSession(tx, user._id);
  });
  return { token, member };
}

export async function signOut(ctx: Context, cookieHeader: string | undefined): Promise<void> {
  const session = await findSession(ctx, cookieHeader);
  if (session) await ctx.write((tx) => tx.db(Sessions).delete({ _id: session._id }));
}

import type { Credentials } from '@ta/contracts';
import { normaliseEmail } from '@ta/domain';
import { throttleFailures, type Context } from '@ta/service-kit';
import { passwordMatches } from '../users/passwords';
import { isSharedLogin } from '../users/shared-login';
import { Users } from '../users/user.model';
import { authRefusal } from './auth-refusal';
import { failuresFrom, failuresOf } from './limits';
import { loadMember, presentCaller, type Member } from './member';
import { Sessions } from './session.model';
import { findSession, openSession, type Visit } from './sessions';

export interface SignedIn {
  token: string;
  member: Member;
}

export async function signIn(ctx: Context, credentials: Credentials, visit: Visit): Promise<SignedIn> {
  const email = normaliseEmail(credentials.email);
  const user = await ctx.db(Users).findOne({ email });
  const byAddress = failuresFrom(ctx, visit.ip);
  const isRight = await throttleFailures(
    ctx,
    isSharedLogin(ctx, email) ? [byAddress] : [failuresOf(ctx, email), byAddress],
    () => passwordMatches(user?.passwordHash, credentials.password),
  );
  if (!isRight || !user) throw authRefusal('auth/invalid-credential');

  const member = await loadMember(ctx, user._id);
  const token = await ctx.forCompany(member.company._id, presentCaller(member).user).write(async (tx) => {
    await tx.db(Users).update({ _id: user._id }, { $set: { lastLogin: tx.now } });
    tx.audit({ action: 'user.signed-in', recordId: user._id, summary: `${user.name} giriş yaptı` });
    return openSession(tx, user._id, visit);
  });
  return { token, member };
}

export async function signOut(ctx: Context, cookieHeader: string | undefined): Promise<void> {
  const session = await findSession(ctx, cookieHeader);
  if (session) await ctx.write((tx) => tx.db(Sessions).delete({ _id: session._id }));
}

import type { Credentials } from '@ta/contracts';
import { normaliseEmail } from '@ta/domain';
import { throttleFailures, type Context } from '@ta/service-kit';
import { proveCode } from '../totp/codes';
import { findSecondFactor } from '../totp/second-factor.model';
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
  if (await findSecondFactor(ctx, user._id)) {
    if (!credentials.code) throw authRefusal('auth/code-required');
    await proveCode(ctx, user._id, credentials.code);
  }
  const token = await ctx.forCompany(member.company._id, presentCaller(member).user).write(async (tx) => {
    // The password may have been changed while it was being checked.
    const unchanged = { _id: user._id, passwordHash: user.passwordHash };
    if ((await tx.db(Users).update(unchanged, { $set: { lastLogin: tx.now } })) === 0)
      throw authRefusal('auth/invalid-credential');
    tx.audit({ action: 'user.signed-in', recordId: user._id, summary: `${user.name} giriş yaptı` });
    return openSession(tx, user._id, visit);
  });
  return { token, member };
}

export async function signOut(ctx: Context, cookieHeader: string | undefined): Promise<void> {
  const session = await findSession(ctx, cookieHeader);
  if (session) await ctx.write((tx) => tx.db(Sessions).delete({ _id: session._id }));
}

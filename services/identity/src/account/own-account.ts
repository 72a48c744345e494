import { Refusal } from '@ta/contracts';
import { throttleFailures, type Context, type Exchange } from '@ta/service-kit';
import { authRefusal } from '../sign-in/auth-refusal';
import { failuresOf } from '../sign-in/limits';
import { findSession } from '../sign-in/sessions';
import { passwordMatches } from '../users/passwords';
import { isSharedLogin } from '../users/shared-login';
import { Users, type UserRecord } from '../users/user.model';

export interface OwnAccount {
  user: UserRecord;
  sessionId: string;
}

/** The caller's account. It takes their own sign-in, so an API key cannot reach the person behind it. */
export async function readOwnAccount(ctx: Context, { request }: Exchange): Promise<OwnAccount> {
  const session = await findSession(ctx, request.headers.cookie);
  if (session?.userId !== ctx.user.id) throw authRefusal('auth/operation-not-allowed', 403);
  return { user: await ctx.db(Users).get(session.userId, 'Kullanıcı'), sessionId: session._id };
}

export async function ownAccountToChange(ctx: Context, exchange: Exchange): Promise<OwnAccount> {
  const account = await readOwnAccount(ctx, exchange);
  if (isSharedLogin(ctx, account.user.email)) {
    const detail = 'Örnek hesabı herkes ortak kullandığı için bilgileri değiştirilemez';
    throw new Refusal(403, 'auth/operation-not-allowed', detail);
  }
  return account;
}

/** A wrong answer counts like a failed sign-in. It is not a 401, since the sign-in itself still holds. */
export async function provePassword(ctx: Context, user: UserRecord, password: string): Promise<void> {
  const isRight = await throttleFailures(ctx, [failuresOf(ctx, user.email)], () =>
    passwordMatches(user.passwordHash, password),
  );
  if (!isRight) throw authRefusal('auth/wrong-password', 400, 'currentPassword');
}

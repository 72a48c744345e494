import type { PasswordChange } from '@ta/contracts';
import { invalidField, type Context, type Transaction } from '@ta/service-kit';
import { withdrawLinks } from '../links/links';
import { endSessions } from '../sign-in/sessions';
import { hashPassword, passwordMatches } from '../users/passwords';
import { Users } from '../users/user.model';
import { provePassword, type OwnAccount } from './own-account';

/** Whatever the old password or a mailed reset link opened stops working, except the one sign-in that is kept. */
export async function setPassword(
  tx: Transaction,
  userId: string,
  passwordHash: string,
  keptSessionId?: string,
): Promise<void> {
  await tx
    .db(Users)
    .update({ _id: userId }, { $set: { passwordHash, isFirstLogin: false, mustChangePassword: false } });
  await endSessions(tx, userId, keptSessionId);
  await withdrawLinks(tx, 'reset', userId);
}

export async function changePassword(
  ctx: Context,
  { user, sessionId }: OwnAccount,
  { currentPassword, password }: PasswordChange,
): Promise<void> {
  await provePassword(ctx, user, currentPassword);
  if (await passwordMatches(user.passwordHash, password))
    throw invalidField('password', 'Yeni şifre mevcut şifreden farklı olmalıdır');
  const passwordHash = await hashPassword(password);
  await ctx.write(async (tx) => {
    await setPassword(tx, user._id, passwordHash, sessionId);
    tx.audit({
      action: 'user.password-changed',
      recordId: user._id,
      summary: `${user.name} şifresini değiştirdi`,
    });
  });
}

import { normaliseEmail } from '@ta/domain';
import { clearThrottle, throttle, type Context } from '@ta/service-kit';
import { setPassword } from '../account/change-password';
import { revokeKeysForReset } from '../api-keys/revoke-keys';
import { sendLink, spendLink } from '../links/links';
import { failuresOf, mailsFrom, mailsTo } from '../sign-in/limits';
import { hashPassword } from '../users/passwords';
import { isSharedLogin } from '../users/shared-login';
import { Users } from '../users/user.model';
import { holderOf } from './link-holder';

/** Answers and counts alike for every address, so that it does not tell who is registered. */
export async function forgotPassword(ctx: Context, typedEmail: string, ip: string): Promise<void> {
  const email = normaliseEmail(typedEmail);
  await throttle(ctx, mailsFrom(ctx, ip));
  await throttle(ctx, mailsTo(ctx, `reset:${email}`));
  const user = await ctx.db(Users).findOne({ email });
  if (!user?.isActive || isSharedLogin(ctx, email)) return;
  await ctx
    .forCompany(user.companyId, null)
    .write((tx) => sendLink(tx, user._id, { kind: 'reset', to: email, recipientName: user.name }));
}

/** It signs nobody in, so a mailbox alone does not get past the second step. */
export async function resetPassword(ctx: Context, token: string, password: string): Promise<void> {
  const { link, user, asUser } = await holderOf(ctx, 'reset', token);
  const passwordHash = await hashPassword(password);
  // Other companies' keys cannot share the transaction. A failure here leaves the link good for another try.
  await revokeKeysForReset(asUser, user._id);
  await asUser.write(async (tx) => {
    await spendLink(tx, link);
    await setPassword(tx, user._id, passwordHash);
    // The link came through their mailbox, which is all that verifying proves.
    await tx.db(Users).update({ _id: user._id }, { $set: { emailVerified: true } });
    tx.audit({
      action: 'user.password-reset',
      recordId: user._id,
      summary: `${user.name} şifresini sıfırladı`,
    });
  });
  // Again, for a key that an old sign-in made meanwhile.
  await revokeKeysForReset(asUser, user._id);
  await clearThrottle(ctx, failuresOf(ctx, user.email));
}

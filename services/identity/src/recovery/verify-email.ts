import { conflict, throttle, type Context } from '@ta/service-kit';
import { sendLink, spendLink } from '../links/links';
import { mailsTo } from '../sign-in/limits';
import { Users, type UserRecord } from '../users/user.model';
import { holderOf } from './link-holder';

/** Returns the verified address. */
export async function verifyEmail(ctx: Context, token: string): Promise<string> {
  const { link, user, asUser } = await holderOf(ctx, 'verification', token);
  await asUser.write(async (tx) => {
    await spendLink(tx, link);
    await tx.db(Users).update({ _id: user._id }, { $set: { emailVerified: true } });
    tx.audit({
      action: 'user.verified',
      recordId: user._id,
      summary: `${user.name} e-posta adresini doğruladı`,
    });
  });
  return user.email;
}

export async function resendVerification(ctx: Context, user: UserRecord): Promise<void> {
  if (user.emailVerified) throw conflict('auth/already-verified', 'E-posta adresiniz zaten doğrulanmış');
  await throttle(ctx, mailsTo(ctx, `verification:${user.email}`));
  await ctx.write((tx) =>
    sendLink(tx, user._id, { kind: 'verification', to: user.email, recipientName: user.name }),
  );
}

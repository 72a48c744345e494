import type { FullProof, TotpSetup } from '@ta/contracts';
import { conflict, type Context, type Reader } from '@ta/service-kit';
import { Secret, TOTP } from 'otpauth';
import { provePassword, type OwnAccount } from '../account/own-account';
import { endSessions } from '../sign-in/sessions';
import type { UserRecord } from '../users/user.model';
import { issueRecoveryCodes, proveCode } from './codes';
import { loadSealingKey, sealSecret } from './sealed-secret';
import { findSecondFactor, SecondFactors } from './second-factor.model';

async function refuseIfOn(reader: Reader, userId: string): Promise<void> {
  if (await findSecondFactor(reader, userId))
    throw conflict('auth/totp-on', 'İki adımlı doğrulama zaten açık');
}

async function proveBoth(
  ctx: Context,
  user: UserRecord,
  { currentPassword, code }: FullProof,
): Promise<void> {
  if (!(await findSecondFactor(ctx, user._id)))
    throw conflict('auth/totp-off', 'İki adımlı doğrulama zaten kapalı');
  await provePassword(ctx, user, currentPassword);
  await proveCode(ctx, user._id, code);
}

export async function startTotp(ctx: Context, { user }: OwnAccount, password: string): Promise<TotpSetup> {
  // A reset leaves the second step on, so whoever registered another's address could keep its owner out for good.
  if (!user.emailVerified)
    throw conflict('auth/not-verified', 'İki adımlı doğrulamayı açmadan önce e-posta adresinizi doğrulayın');
  await provePassword(ctx, user, password);
  const secret = new Secret().base32;
  const sealedSecret = sealSecret(await loadSealingKey(ctx), user._id, secret);
  await ctx.write(async (tx) => {
    await refuseIfOn(tx, user._id);
    await tx
      .db(SecondFactors)
      .save({ _id: user._id, sealedSecret, isConfirmed: false, lastStep: 0, recoveryHashes: [] });
  });
  return { secret, uri: new TOTP({ issuer: 'Ticari Asistan', label: user.email, secret }).toString() };
}

export async function confirmTotp(
  ctx: Context,
  { user, sessionId }: OwnAccount,
  code: string,
): Promise<string[]> {
  await refuseIfOn(ctx, user._id);
  await proveCode(ctx, user._id, code);
  return ctx.write(async (tx) => {
    // A secret that another tab has made since the proof has no step yet.
    const proven = { _id: user._id, lastStep: { $gt: 0 } };
    if ((await tx.db(SecondFactors).update(proven, { $set: { isConfirmed: true } })) === 0)
      throw conflict('auth/totp-restarted', 'Kurulum başka bir sekmede yeniden başlatıldı');
    await endSessions(tx, user._id, sessionId);
    tx.audit({
      action: 'user.totp-on',
      recordId: user._id,
      summary: `${user.name} iki adımlı doğrulamayı açtı`,
    });
    return issueRecoveryCodes(tx, user._id);
  });
}

export async function renewRecoveryCodes(
  ctx: Context,
  { user }: OwnAccount,
  proof: FullProof,
): Promise<string[]> {
  await proveBoth(ctx, user, proof);
  return ctx.write((tx) => {
    tx.audit({
      action: 'user.recovery-codes-renewed',
      recordId: user._id,
      summary: `${user.name} kurtarma kodlarını yeniledi`,
    });
    return issueRecoveryCodes(tx, user._id);
  });
}

export async function stopTotp(ctx: Context, { user }: OwnAccount, proof: FullProof): Promise<void> {
  await proveBoth(ctx, user, proof);
  await ctx.write(async (tx) => {
    await tx.db(SecondFactors).delete({ _id: user._id });
    tx.audit({
      action: 'user.totp-off',
      recordId: user._id,
      summary: `${user.name} iki adımlı doğrulamayı kapattı`,
    });
  });
}

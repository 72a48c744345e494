import { throttleFailures, type Context, type Transaction } from '@ta/service-kit';
import { Secret, TOTP } from 'otpauth';
import { authRefusal } from '../sign-in/auth-refusal';
import { wrongCodesOf } from '../sign-in/limits';
import { hashOfToken } from '../users/tokens';
import { loadSealingKey, openSecret } from './sealed-secret';
import { SecondFactors } from './second-factor.model';

const RECOVERY_CODE_COUNT = 10;

const bare = (code: string): string => code.replace(/[\s-]/g, '').replaceAll('İ', 'I').toUpperCase();

/** Replaces a user's recovery codes. Each holds 80 random bits, too many to search for by its hash. */
export async function issueRecoveryCodes(tx: Transaction, userId: string): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODE_COUNT }, () => new Secret({ size: 10 }).base32);
  await tx.db(SecondFactors).update({ _id: userId }, { $set: { recoveryHashes: codes.map(hashOfToken) } });
  return codes.map((code) => code.replace(/.{4}(?!$)/g, '$&-'));
}

async function spendCode(tx: Transaction, key: Buffer, userId: string, code: string): Promise<boolean> {
  const factors = tx.db(SecondFactors);
  const factor = await factors.findById(userId);
  if (!factor) return false;

  const hash = hashOfToken(code);
  if (factor.recoveryHashes.includes(hash)) {
    await factors.update({ _id: userId }, { $pull: { recoveryHashes: hash } });
    return true;
  }
  if (!/^\d{6}$/.test(code)) return false;

  const secret = openSecret(key, userId, factor.sealedSecret);
  if (secret === null) throw authRefusal('auth/code-unreadable', 409, 'code');

  // One step either way allows for a phone's clock and for typing time.
  const timestamp = tx.now.getTime();
  const totp = new TOTP({ secret });
  const drift = totp.validate({ token: code, timestamp, window: 1, afterCounter: factor.lastStep });
  if (drift === null) return false;
  await factors.update({ _id: userId }, { $set: { lastStep: totp.counter({ timestamp }) + drift } });
  return true;
}

/** Uses up a code from the app or a recovery code. Wrong ones have a count that no password reset clears. */
export async function proveCode(ctx: Context, userId: string, typed: string): Promise<void> {
  const key = await loadSealingKey(ctx);
  const isRight = await throttleFailures(ctx, [wrongCodesOf(ctx, userId)], () =>
    ctx.write((tx) => spendCode(tx, key, userId, bare(typed))),
  );
  if (!isRight) throw authRefusal('auth/invalid-code', 400, 'code');
}

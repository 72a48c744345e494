import { createCipheriv, createDecipheriv, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Context } from '@ta/service-kit';
import * as z from 'zod';

const CIPHER = 'aes-256-gcm';
const [NONCE_BYTES, TAG_BYTES] = [12, 16];

export const EncryptionSettings = z
  .object({
    TA_ENCRYPTION_KEY: z.string().min(32).optional(),
    TA_DATA_DIR: z.string().default('.data'),
    TA_KAFKA_BROKERS: z.string().optional(),
    NODE_ENV: z.string().optional(),
  })
  // A container's own key file would be unknown to its replicas, and lost with it.
  .refine(
    (given) => given.TA_ENCRYPTION_KEY ?? !(given.TA_KAFKA_BROKERS && given.NODE_ENV === 'production'),
    {
      path: ['TA_ENCRYPTION_KEY'],
      error: 'separate processes need it in production; make one with: openssl rand -hex 32',
    },
  );

/** Linked into place when it is whole, so that replicas which make one at once all read the same. */
async function readOrMakeKeyFile(file: string): Promise<string> {
  if (!existsSync(file)) {
    const draft = `${file}.${randomUUID()}`;
    await mkdir(dirname(file), { recursive: true });
    await writeFile(draft, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true });
    try {
      await link(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      await rm(draft);
    }
  }
  return (await readFile(file, 'utf8')).trim();
}

/** The key stays outside the database, so that neither a dump nor a backup gives anyone's codes away. */
export async function loadSealingKey(ctx: Context): Promise<Buffer> {
  const { TA_ENCRYPTION_KEY, TA_DATA_DIR } = ctx.settings(EncryptionSettings);
  const material = TA_ENCRYPTION_KEY ?? (await readOrMakeKeyFile(resolve(TA_DATA_DIR, 'encryption.key')));
  return Buffer.from(hkdfSync('sha256', material, '', 'two-step secrets', 32));
}

/** Bound to its user, so that a sealed secret is of no use in another's record. */
export function sealSecret(key: Buffer, userId: string, secret: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(userId));
  return Buffer.concat([nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()]).toString(
    'base64',
  );
}

/** Null if it was sealed with another key or for another user. */
export function openSecret(key: Buffer, userId: string, sealed: string): string | null {
  const bytes = Buffer.from(sealed, 'base64');
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    })
      .setAAD(Buffer.from(userId))
      .setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([
      decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)),
      decipher.final(),
    ]).toString();
  } catch {
    return null;
  }
}

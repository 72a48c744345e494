import { createHash, randomBytes } from 'node:crypto';
import type { Context, Transaction } from '@ta/service-kit';
import { parseCookie, stringifySetCookie } from 'cookie';
import { Sessions } from './session.model';

const SESSION_SECONDS = 30 * 24 * 60 * 60;

const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** Browsers share cookies between ports, so instances on one host need different names. */
const cookieName = (ctx: Context): string => `ta_session_${ctx.runtime.settings.TA_PORT}`;

/** The `Set-Cookie` value that stores a token, or with null removes it. */
export function sessionCookie(ctx: Context, token: string | null): string {
  return stringifySetCookie({
    name: cookieName(ctx),
    value: token ?? '',
    maxAge: token ? SESSION_SECONDS : 0,
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: ctx.runtime.settings.TA_PUBLIC_URL?.startsWith('https:'),
  });
}

export async function openSession(tx: Transaction, userId: string): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  const expiresAt = new Date(tx.now.getTime() + SESSION_SECONDS * 1000);
  await tx.db(Sessions).insert({ _id: hashOf(token), userId, createdAt: tx.now, expiresAt });
  return token;
}

export async function findSession(
  ctx: Context,
  cookieHeader = '',
): Promise<{ _id: string; userId: string } | null> {
  const token = parseCookie(cookieHeader)[cookieName(ctx)];
  return token ? ctx.db(Sessions).findOne({ _id: hashOf(token), expiresAt: { $gt: ctx.now() } }) : null;
}

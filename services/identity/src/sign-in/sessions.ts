import type { Context, Exchange, Transaction } from '@ta/service-kit';
import { parseCookie, stringifySetCookie } from 'cookie';
import { hashOfToken, newToken } from '../users/tokens';
import { Sessions, type SessionRecord } from './session.model';

const REMEMBERED_SECONDS = 30 * 24 * 60 * 60;
/** A sign-in that is not remembered ends with the browser, or after this long unused. */
const IDLE_SECONDS = 12 * 60 * 60;
const LAST_SEEN_PRECISION_MS = 5 * 60_000;

/** Where a sign-in comes from, and whether it outlasts the browser. */
export type Visit = Pick<SessionRecord, 'ip' | 'userAgent' | 'isRemembered'>;

export function visitOf({ request, ip }: Exchange, isRemembered = true): Visit {
  return { ip, userAgent: request.headers['user-agent']?.slice(0, 400) ?? '', isRemembered };
}

/** Browsers share cookies between ports, so instances on one host need different names. */
const cookieName = (ctx: Context): string => `ta_session_${ctx.runtime.settings.TA_PORT}`;

const secondsAfter = (moment: Date, seconds: number): Date => new Date(moment.getTime() + seconds * 1000);

/** The `Set-Cookie` value that stores a token, or with null removes it. */
export function sessionCookie(ctx: Context, token: string | null, isRemembered = true): string {
  const lifetime = isRemembered ? REMEMBERED_SECONDS : undefined;
  return stringifySetCookie({
    name: cookieName(ctx),
    value: token ?? '',
    maxAge: token ? lifetime : 0,
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: ctx.runtime.settings.TA_PUBLIC_URL?.startsWith('https:'),
  });
}

export async function openSession(tx: Transaction, userId: string, visit: Visit): Promise<string> {
  const token = newToken();
  await tx.db(Sessions).insert({
    _id: hashOfToken(token),
    userId,
    ...visit,
    createdAt: tx.now,
    lastSeenAt: tx.now,
    expiresAt: secondsAfter(tx.now, visit.isRemembered ? REMEMBERED_SECONDS : IDLE_SECONDS),
  });
  return token;
}

/** The sign-in that a cookie stands for. Finding it counts as using it. */
export async function findSession(ctx: Context, cookieHeader = ''): Promise<SessionRecord | null> {
  const token = parseCookie(cookieHeader)[cookieName(ctx)];
  if (!token) return null;
  const now = ctx.now();
  const session = await ctx.db(Sessions).findById(hashOfToken(token));
  if (!session || session.expiresAt <= now) return null;
  if (now.getTime() - session.lastSeenAt.getTime() > LAST_SEEN_PRECISION_MS) {
    const expiresAt = session.isRemembered ? session.expiresAt : secondsAfter(now, IDLE_SECONDS);
    await ctx.write((tx) =>
      tx.db(Sessions).update({ _id: session._id }, { $set: { lastSeenAt: now, expiresAt } }),
    );
  }
  return session;
}

/** Ends all of a user's sign-ins, except the one with `keptId`. */
export async function endSessions(tx: Transaction, userId: string, keptId = ''): Promise<void> {
  await tx.db(Sessions).delete({ userId, _id: { $ne: keptId } });
}

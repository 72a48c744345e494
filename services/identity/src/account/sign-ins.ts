import type { SignInSummary } from '@ta/contracts';
import { notFound, type Context } from '@ta/service-kit';
import Bowser from 'bowser';
import { Sessions, type SessionRecord } from '../sign-in/session.model';
import { endSessions } from '../sign-in/sessions';
import { isSharedLogin } from '../users/shared-login';
import type { OwnAccount } from './own-account';

const MAX_LISTED = 100;

function present(session: SessionRecord, currentId: string): SignInSummary {
  const { browser, os, platform } = Bowser.parse(session.userAgent || ' ');
  return {
    id: session._id,
    device: [browser.name, os.name].filter(Boolean).join(' · ') || 'Bilinmeyen cihaz',
    isMobile: platform.type === 'mobile' || platform.type === 'tablet',
    ip: session.ip,
    isCurrent: session._id === currentId,
    createdAt: session.createdAt.toISOString(),
    lastSeenAt: session.lastSeenAt.toISOString(),
  };
}

/** The current one first. On the shared login the others are strangers', and stay unseen. */
export async function listSignIns(ctx: Context, { user, sessionId }: OwnAccount): Promise<SignInSummary[]> {
  const whose = isSharedLogin(ctx, user.email) ? { _id: sessionId } : { userId: user._id };
  const sessions = await ctx
    .db(Sessions)
    .find({ ...whose, expiresAt: { $gt: ctx.now() } }, { sort: { lastSeenAt: -1 }, limit: MAX_LISTED });
  return sessions
    .map((session) => present(session, sessionId))
    .sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent));
}

export function endSignIn(ctx: Context, { user }: OwnAccount, id: string): Promise<void> {
  return ctx.write(async (tx) => {
    if ((await tx.db(Sessions).delete({ _id: id, userId: user._id })) === 0) throw notFound('Oturum');
    tx.audit({
      action: 'user.sign-in-ended',
      recordId: user._id,
      summary: `${user.name} bir oturumunu kapattı`,
    });
  });
}

export function endOtherSignIns(ctx: Context, { user, sessionId }: OwnAccount): Promise<void> {
  return ctx.write(async (tx) => {
    await endSessions(tx, user._id, sessionId);
    tx.audit({
      action: 'user.sign-in-ended',
      recordId: user._id,
      summary: `${user.name} diğer oturumlarını kapattı`,
    });
  });
}

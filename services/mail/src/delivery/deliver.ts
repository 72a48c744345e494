import { linksApi } from '@ta/contracts';
import { nullIfUnreachable, type Context, type Job } from '@ta/service-kit';
import { withLink } from '../messages/letter';
import { Mails, type MailRecord } from '../outbox/mail.model';
import { MailSettings } from '../settings';
import { isPermanent, send } from './send';

const POLL_INTERVAL_MS = 500;
const MAILS_AT_ONCE = 8;
/** Longer than any attempt. After a crash, the mail is due again when this has passed. */
const LEASE_MS = 120_000;
const MAX_ATTEMPTS = 10;
const IDENTITY_RETRY_MS = 2000;

type Outcome = Partial<MailRecord>;

const after = (ctx: Context, milliseconds: number): Date => new Date(ctx.now().getTime() + milliseconds);

async function takeDueMails(ctx: Context): Promise<MailRecord[]> {
  const due = { nextAttemptAt: { $lte: ctx.now() } };
  if (!(await ctx.db(Mails).findOne(due))) return [];
  return ctx.write(async (tx) => {
    const mails = await tx.db(Mails).find(due, { sort: { nextAttemptAt: 1 }, limit: MAILS_AT_ONCE });
    const ids = mails.map((mail) => mail._id);
    await tx.db(Mails).update({ _id: { $in: ids } }, { $set: { nextAttemptAt: after(ctx, LEASE_MS) } });
    return mails;
  });
}

async function attempt(ctx: Context, mail: MailRecord): Promise<Outcome> {
  let { message } = mail;
  if (mail.linkId) {
    const link = await nullIfUnreachable(ctx.call(linksApi.mintLink, { params: { id: mail.linkId } }));
    if (!link) return { nextAttemptAt: after(ctx, IDENTITY_RETRY_MS) };
    if (!link.url) return { state: 'cancelled', nextAttemptAt: null };
    message = withLink(message, mail.linkId, link.url);
  }

  const attempts = mail.attempts + 1;
  try {
    await send(ctx, { ...mail, message });
    return { state: 'sent', attempts, lastError: null, nextAttemptAt: null, sentAt: ctx.now() };
  } catch (error) {
    // A spam filter's refusal may quote the link.
    const lastError = (error as Error).message.replace(/token=\S+/g, 'token=…').slice(0, 500);
    ctx.log.warn({ mailId: mail._id, attempts, reason: lastError }, 'A mail could not be sent');
    if (isPermanent(error) || attempts >= MAX_ATTEMPTS)
      return { state: 'failed', attempts, lastError, nextAttemptAt: null };
    const wait = ctx.settings(MailSettings).TA_MAIL_RETRY_MS * 2 ** (attempts - 1);
    return { attempts, lastError, nextAttemptAt: after(ctx, wait) };
  }
}

export const deliverMail: Job = {
  name: 'deliver-mail',
  intervalMs: () => POLL_INTERVAL_MS,
  followsWrites: true,
  async run(ctx) {
    const results = await Promise.allSettled(
      (await takeDueMails(ctx)).map(async (mail) => {
        const outcome = await attempt(ctx, mail);
        await ctx.write((tx) => tx.db(Mails).update({ _id: mail._id }, { $set: outcome }));
      }),
    );
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) throw failure.reason;
  },
};

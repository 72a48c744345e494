import { Controller } from '@nestjs/common';
import {
  mailApi as api,
  MailState,
  type Input,
  type MailQueue,
  type MailSummary,
  type Page,
} from '@ta/contracts';
import { normaliseEmail } from '@ta/domain';
import { conflict, Handles, listPage, type Context } from '@ta/service-kit';
import { MailSettings } from '../settings';
import { Mails, presentMail, type MailRecord } from './mail.model';

@Controller()
export class OutboxController {
  @Handles(api.getQueue)
  async queue(ctx: Context): Promise<MailQueue> {
    const { TA_SMTP_URL, folder } = ctx.settings(MailSettings);
    const counts = await Promise.all(
      MailState.options.map(async (state) => [state, await ctx.db(Mails).count({ state })]),
    );
    const oldest = await ctx.db(Mails).findOne({ state: 'pending' }, { sort: { createdAt: 1 } });
    return {
      folder: TA_SMTP_URL ? null : folder,
      counts: Object.fromEntries(counts) as MailQueue['counts'],
      oldestPendingAt: oldest?.createdAt.toISOString() ?? null,
    };
  }

  @Handles(api.listMails)
  list(ctx: Context, { query }: Input<typeof api.listMails>): Promise<Page<MailSummary>> {
    const { state, q } = query;
    const filter = { ...(state && { state }), ...(q && { to: normaliseEmail(q) }) };
    return listPage(
      ctx.db(Mails),
      { query, filter, sorts: { createdAt: 'createdAt' }, omit: ['message.html', 'message.text', 'file'] },
      presentMail,
    );
  }

  @Handles(api.retryMail)
  retry(ctx: Context, { params }: Input<typeof api.retryMail>): Promise<MailSummary> {
    return ctx.command(async (tx) => {
      const mail = await tx.db(Mails).get(params.id, 'E-posta');
      if (mail.state !== 'failed' && mail.state !== 'pending')
        throw conflict('mail/finished', 'Bu e-posta zaten gönderilmiş ya da iptal edilmiş');
      const queued: MailRecord = { ...mail, state: 'pending', attempts: 0, nextAttemptAt: tx.now };
      await tx.db(Mails).save(queued);
      tx.audit({ action: 'mail.retried', recordId: mail._id, summary: 'Bir e-posta yeniden sıraya alındı' });
      return presentMail(queued);
    });
  }
}

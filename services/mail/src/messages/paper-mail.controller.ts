import { Controller } from '@nestjs/common';
import { paperMailApi as api, type Done, type Input } from '@ta/contracts';
import { normaliseEmail } from '@ta/domain';
import { conflict, Handles, throttle, type Context } from '@ta/service-kit';
import { Mails, queueMail } from '../outbox/mail.model';
import { MailSettings } from '../settings';
import { compose } from './letter';

@Controller()
export class PaperMailController {
  @Handles(api.queuePaper)
  async queue(ctx: Context, { params, body }: Input<typeof api.queuePaper>): Promise<Done> {
    const { to, replyTo, companyName, subject, facts, file } = body;
    const { TA_SMTP_URL, TA_LIMIT_DOCUMENT_MAILS: max } = ctx.settings(MailSettings);
    // Anyone can sign in to the sample company, so it must not reach real mailboxes.
    if (body.isSample && TA_SMTP_URL)
      throw conflict('mail/sample-company', 'Örnek şirketten e-posta gönderilemez');
    await throttle(ctx, { name: 'document-mail', key: ctx.companyId, max, windowMinutes: 60 });

    const message = compose({
      subject: `${companyName}: ${subject}`,
      heading: subject,
      paragraphs: [body.message ?? 'Merhaba,', `${companyName} tarafından gönderilen belge ektedir.`],
      facts,
    });
    return ctx.write(async (tx) => {
      const isQueued = (await tx.db(Mails).count({ _id: params.id })) > 0;
      if (!isQueued)
        await queueMail(tx, {
          _id: params.id,
          to: [normaliseEmail(to)],
          replyTo: replyTo ?? null,
          message,
          file,
        });
      return { ok: true };
    });
  }
}

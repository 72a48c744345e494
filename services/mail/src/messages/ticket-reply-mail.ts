import { TicketReplied } from '@ta/contracts';
import { on } from '@ta/service-kit';
import { queueMail } from '../outbox/mail.model';
import { compose } from './letter';

export const ticketReplyMail = on(
  TicketReplied,
  (tx, { number, subject, text, to, replyTo, author, companyName }) => {
    const message = compose({
      subject: `${companyName}: [${number}] ${subject}`,
      heading: subject,
      paragraphs: [text, `${author}\n${companyName}`],
      facts: [['Talep no', number]],
      ...(replyTo && {
        footnote: 'Bu e-postayı yanıtlarsanız yanıtınız talebinizle ilgilenen kişiye gider.',
      }),
    });
    return queueMail(tx, { to: [to], replyTo, message });
  },
);

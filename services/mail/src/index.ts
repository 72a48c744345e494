import { dataRule, type ServiceDefinition } from '@ta/service-kit';
import { deliverMail } from './delivery/deliver';
import { demoRequestMail } from './messages/demo-request-mail';
import { linkMails } from './messages/link-mails';
import { PaperMailController } from './messages/paper-mail.controller';
import { ticketReplyMail } from './messages/ticket-reply-mail';
import { Mails } from './outbox/mail.model';
import { OutboxController } from './outbox/outbox.controller';
import { MailSettings } from './settings';

export const mailService: ServiceDefinition = {
  name: 'mail',
  controllers: [OutboxController, PaperMailController],
  models: [Mails],
  data: {
    // An attached PDF cannot be searched, so a mail that mentions a person goes whole.
    rules: [
      dataRule(Mails, {
        scope: ({ companyId }) => ({ companyId }),
        omit: ['linkId', 'lastError'],
        deleted: 'if-mentioned',
      }),
    ],
  },
  subscriptions: [linkMails, demoRequestMail, ticketReplyMail],
  jobs: [deliverMail],
  settings: [MailSettings],
};

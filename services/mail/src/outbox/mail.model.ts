import type { MailState, MailSummary } from '@ta/contracts';
import { defineGlobalModel, field, newId, type RecordOf, type Transaction } from '@ta/service-kit';

const KEPT_FOR_SECONDS = 90 * 24 * 60 * 60;

export const Mails = defineGlobalModel(
  'mail',
  {
    /** The company that it was sent for. */
    companyId: field.text(),
    to: field.list(field.text()),
    message: field.object({ subject: field.text(), html: field.text(), text: field.text() }),
    replyTo: field.nullable(field.text()),
    /** The link whose address replaces its placeholder at sending time. */
    linkId: field.nullable(field.text()),
    file: field.nullable(field.object({ name: field.text(), base64: field.text() })),
    state: field.text<MailState>(),
    attempts: field.integer(),
    lastError: field.nullable(field.text()),
    createdAt: field.moment(),
    /** Set while pending. A replica that takes the mail moves it forward, which keeps the others off. */
    nextAttemptAt: field.nullable(field.moment()),
    sentAt: field.nullable(field.moment()),
  },
  [
    [{ nextAttemptAt: 1 }],
    [{ companyId: 1 }],
    [{ createdAt: 1, _id: 1 }],
    [{ state: 1, createdAt: 1, _id: 1 }],
    [{ to: 1, createdAt: 1, _id: 1 }],
    [{ sentAt: 1 }, { expireAfterSeconds: KEPT_FOR_SECONDS }],
  ],
);

export type MailRecord = RecordOf<typeof Mails>;

type NewMail = Pick<MailRecord, 'to' | 'message'> &
  Partial<Pick<MailRecord, '_id' | 'linkId' | 'replyTo' | 'file'>>;

export function queueMail(tx: Transaction, mail: NewMail): Promise<void> {
  return tx.db(Mails).insert({
    _id: newId(),
    companyId: tx.companyId,
    linkId: null,
    replyTo: null,
    file: null,
    ...mail,
    state: 'pending',
    attempts: 0,
    lastError: null,
    createdAt: tx.now,
    nextAttemptAt: tx.now,
    sentAt: null,
  });
}

export function presentMail(mail: MailRecord): MailSummary {
  const { _id, to, message, state, attempts, lastError } = mail;
  return {
    id: _id,
    to,
    subject: message.subject,
    state,
    attempts,
    lastError,
    createdAt: mail.createdAt.toISOString(),
    nextAttemptAt: mail.nextAttemptAt?.toISOString() ?? null,
    sentAt: mail.sentAt?.toISOString() ?? null,
  };
}

import * as z from 'zod';
import { SUPER_ADMIN_ONLY as access } from '../kit/access';
import { ById, Timestamp } from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';

export const MailState = z.enum(['pending', 'sent', 'failed', 'cancelled']);
export type MailState = z.infer<typeof MailState>;

export const MAIL_STATE_NAMES: Record<MailState, string> = {
  pending: 'Sırada',
  sent: 'Gönderildi',
  failed: 'Gönderilemedi',
  cancelled: 'İptal edildi',
};

/** A mail in the outbox, without its body. */
export const MailSummary = z
  .object({
    id: z.string(),
    to: z.array(z.string()),
    subject: z.string(),
    state: MailState,
    attempts: z.int(),
    /** The mail server's own words. */
    lastError: z.string().nullable(),
    createdAt: Timestamp,
    nextAttemptAt: Timestamp.nullable(),
    sentAt: Timestamp.nullable(),
  })
  .meta({ id: 'MailSummary' });
export type MailSummary = z.infer<typeof MailSummary>;

export const MailQueue = z.object({
  /** Where mails are kept as files; null when they go out over SMTP. */
  folder: z.string().nullable(),
  counts: z.record(MailState, z.int()),
  oldestPendingAt: Timestamp.nullable(),
});
export type MailQueue = z.infer<typeof MailQueue>;

export const mailApi = defineApi('mail', {
  getQueue: { method: 'GET', path: '/queue', summary: "The outbox's state", access, reply: MailQueue },
  listMails: {
    method: 'GET',
    path: '/mails',
    summary: 'Mails in the outbox; `q` finds a recipient by their whole address',
    access,
    query: listQuery(['createdAt'], '-createdAt').extend({ state: MailState.optional() }),
    reply: pageOf(MailSummary),
  },
  retryMail: {
    method: 'POST',
    path: '/mails/:id/retry',
    summary: 'Tries a failed or waiting mail again at once',
    access,
    params: ById,
    reply: MailSummary,
  },
});

import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { publicUrlOf, type Context } from '@ta/service-kit';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { MailRecord } from '../outbox/mail.model';
import { MailSettings } from '../settings';

const SMTP_PATIENCE = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

/** As an object, an address is never parsed for further recipients. */
const mailbox = (address: string): { name: string; address: string } => ({ name: '', address });

/** Sends over SMTP, or without it keeps the mail as a file. */
export async function send(
  ctx: Context,
  { _id, to, replyTo, message, file: pdf }: MailRecord,
): Promise<void> {
  const { TA_SMTP_URL, TA_MAIL_FROM, folder } = ctx.settings(MailSettings);
  const mail: SendMailOptions = {
    ...message,
    from: TA_MAIL_FROM,
    to: to.map(mailbox),
    replyTo: replyTo ? mailbox(replyTo) : undefined,
    attachments: pdf ? [{ filename: pdf.name, content: Buffer.from(pdf.base64, 'base64') }] : [],
    // The same on every attempt, so that a mailbox can drop a repeat.
    messageId: `<${_id}@${new URL(publicUrlOf(ctx.runtime.settings)).hostname}>`,
  };
  if (TA_SMTP_URL) {
    await createTransport({ url: TA_SMTP_URL, ...SMTP_PATIENCE }).sendMail(mail);
    return;
  }

  const composed = await createTransport({ streamTransport: true, buffer: true }).sendMail(mail);
  const file = join(folder, `${_id}.eml`);
  // These files hold working links, so only their owner may read them.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(`${file}.part`, composed.message as Buffer, { mode: 0o600 });
  await rename(`${file}.part`, file);
  if (ctx.log.isLevelEnabled('warn'))
    console.log(`  TA_SMTP_URL is not set, so the mail to ${to.join(', ')} is kept as ${file}`);
}

/** The server refused this mail for good. A refused login is the operator's to mend, so it is tried again. */
export function isPermanent(error: unknown): boolean {
  const { code, responseCode = 0 } = error as { code?: string; responseCode?: number };
  return responseCode >= 500 && (code === 'EENVELOPE' || code === 'EMESSAGE');
}

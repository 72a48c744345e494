import { resolve } from 'node:path';
import { limitSetting } from '@ta/service-kit';
import * as z from 'zod';

export const MailSettings = z
  .object({
    TA_SMTP_URL: z.url({ protocol: /^smtps?$/ }).optional(),
    TA_MAIL_FROM: z.string().includes('@').default('Ticari Asistan <bildirim@example.com>'),
    TA_SALES_EMAIL: z.email().default('satis@example.com'),
    /** The wait after a first failure, which doubles with each further one. */
    TA_MAIL_RETRY_MS: z.coerce.number().int().positive().default(30_000),
    TA_LIMIT_DOCUMENT_MAILS: limitSetting(200),
    TA_DATA_DIR: z.string().default('.data'),
  })
  .transform((settings) => ({ ...settings, folder: resolve(settings.TA_DATA_DIR, 'mail') }));
export type MailSettings = z.infer<typeof MailSettings>;

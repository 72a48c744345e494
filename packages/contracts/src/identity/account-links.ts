import * as z from 'zod';
import { defineEvent } from '../kit/events';
import { ById } from '../kit/fields';
import { defineApi } from '../kit/routes';

/** Each kind of mailed link: the page that it opens with `?token=`, and how long it lasts once sent. */
export const LINK_KINDS = {
  verification: { page: '/verify', lifetimeHours: 72 },
  reset: { page: '/reset-password', lifetimeHours: 1 },
  invitation: { page: '/invitation', lifetimeHours: 168 },
} as const;

export const LinkKind = z.enum(['verification', 'reset', 'invitation']);
export type LinkKind = z.infer<typeof LinkKind>;

export const LINK_INVALID = 'Bu bağlantı geçersiz, kullanılmış ya da süresi dolmuş';

export const LinkToken = z.string(LINK_INVALID).min(1, LINK_INVALID).max(200, LINK_INVALID);

/** What a mail with a link says. The link's token is made only when the mail is sent. */
export const LinkMail = z.object({
  kind: LinkKind,
  to: z.string(),
  recipientName: z.string().optional(),
  invitation: z.object({ companyName: z.string(), inviterName: z.string(), roleName: z.string() }).optional(),
});
export type LinkMail = z.infer<typeof LinkMail>;

export const LinkRequested = defineEvent(
  'identity',
  'link.requested',
  LinkMail.extend({ linkId: z.string() }),
);

export const linksApi = defineApi('identity', {
  mintLink: {
    method: 'POST',
    path: '/links/:id/mint',
    summary: "A link's address with a new token, or null once it has been used or withdrawn",
    access: 'internal',
    params: ById,
    reply: z.object({ url: z.string().nullable() }),
  },
});

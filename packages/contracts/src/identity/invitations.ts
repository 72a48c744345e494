import * as z from 'zod';
import { ById, Done, EmailInput, text, Timestamp } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { LinkToken } from './account-links';
import { MANAGE_PEOPLE } from './roles';
import { NameInput, PasswordInput } from './sign-in';

export const Invitation = z
  .object({
    id: z.string(),
    email: z.string(),
    roleId: z.string(),
    roleName: z.string(),
    inviterName: z.string(),
    sentAt: Timestamp,
    isExpired: z.boolean(),
  })
  .meta({ id: 'Invitation' });
export type Invitation = z.infer<typeof Invitation>;

export const InvitationInput = z.strictObject({ email: EmailInput, roleId: text(100, 'Bir rol seçin') });
export type InvitationInput = z.infer<typeof InvitationInput>;

export const InvitationOffer = Invitation.pick({ email: true, roleName: true, inviterName: true }).extend({
  companyName: z.string(),
  /** Whether the address already has a login, which then joins. */
  hasLogin: z.boolean(),
});
export type InvitationOffer = z.infer<typeof InvitationOffer>;

export const Acceptance = z.strictObject({
  token: LinkToken,
  /** For a new login. */
  name: NameInput.optional(),
  /** A new login's password, or that of an existing one that is not signed in. */
  password: PasswordInput.optional(),
});
export type Acceptance = z.infer<typeof Acceptance>;

export const invitationsApi = defineApi('identity', {
  listInvitations: {
    method: 'GET',
    path: '/invitations',
    summary: 'The invitations that have not been accepted',
    access: MANAGE_PEOPLE,
    reply: z.object({ items: z.array(Invitation) }),
  },
  invite: {
    method: 'POST',
    path: '/invitations',
    summary: 'Mails an invitation to join the company in a role',
    access: MANAGE_PEOPLE,
    body: InvitationInput,
    reply: Invitation,
    status: 201,
  },
  resendInvitation: {
    method: 'POST',
    path: '/invitations/:id/resend',
    summary: 'Mails a new link, which replaces the old one',
    access: MANAGE_PEOPLE,
    params: ById,
    reply: Invitation,
  },
  revokeInvitation: {
    method: 'DELETE',
    path: '/invitations/:id',
    afterTrial: true,
    summary: 'Withdraws an invitation and its link',
    access: MANAGE_PEOPLE,
    params: ById,
    reply: Done,
  },
  readInvitation: {
    method: 'POST',
    path: '/invitations/read',
    summary: 'What a mailed invitation offers, without using it up',
    access: 'public',
    body: z.strictObject({ token: LinkToken }),
    reply: InvitationOffer,
  },
  acceptInvitation: {
    method: 'POST',
    path: '/invitations/accept',
    summary: 'Joins the company. A new login is also signed in',
    access: 'public',
    body: Acceptance,
    reply: z.object({ companyId: z.string(), isSignedIn: z.boolean() }),
  },
});

import * as z from 'zod';
import { ById, Done, EmailInput, text, Timestamp } from '../kit/fields';
import { ImageInput } from '../kit/images';
import { defineApi } from '../kit/routes';
import { LinkToken } from './account-links';
import { Me, NameInput, PasswordInput, PhoneInput } from './sign-in';

export const ProfileChanges = z.strictObject({
  name: NameInput.optional(),
  phone: PhoneInput.optional(),
  /** Null removes the photo. */
  photo: ImageInput.nullable().optional(),
});
export type ProfileChanges = z.infer<typeof ProfileChanges>;

const CURRENT_REQUIRED = 'Mevcut şifrenizi giriniz';

/** Asked for again before a change that an unattended screen should not be enough for. */
export const PasswordProof = z.object({
  currentPassword: z.string(CURRENT_REQUIRED).min(1, CURRENT_REQUIRED).max(200),
});

export const PasswordChange = PasswordProof.extend({ password: PasswordInput });
export type PasswordChange = z.infer<typeof PasswordChange>;

export const CodeProof = z.object({ code: text(40, 'Doğrulama kodunu giriniz') });

export const FullProof = PasswordProof.extend(CodeProof.shape);
export type FullProof = z.infer<typeof FullProof>;

export const SignInSummary = z
  .object({
    id: z.string(),
    /** The browser and system, as in "Chrome · Windows". */
    device: z.string(),
    isMobile: z.boolean(),
    ip: z.string(),
    isCurrent: z.boolean(),
    createdAt: Timestamp,
    lastSeenAt: Timestamp,
  })
  .meta({ id: 'SignInSummary' });
export type SignInSummary = z.infer<typeof SignInSummary>;

export const Security = z.object({
  /** True for the sample company's login, which cannot be changed. */
  isShared: z.boolean(),
  /** Null while two-step sign-in is off. */
  totp: z.object({ recoveryCodesLeft: z.int() }).nullable(),
  signIns: z.array(SignInSummary),
});
export type Security = z.infer<typeof Security>;

export const TotpSetup = z.object({ secret: z.string(), uri: z.string() });
export type TotpSetup = z.infer<typeof TotpSetup>;

export const RecoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });
export type RecoveryCodes = z.infer<typeof RecoveryCodes>;

const ByToken = z.object({ token: LinkToken });
const Address = z.object({ email: z.string() });

export const recoveryApi = defineApi('identity', {
  verifyEmail: {
    method: 'POST',
    path: '/verify',
    summary: 'Verifies an e-mail address by the token of its mailed link',
    access: 'public',
    body: ByToken,
    reply: Address,
  },
  resendVerification: {
    method: 'POST',
    path: '/verify/resend',
    summary: 'Mails a new verification link',
    access: 'signed-in',
    reply: Done,
  },
  forgotPassword: {
    method: 'POST',
    path: '/password/forgot',
    summary: 'Mails a reset link. The reply is the same whether or not the address is registered',
    access: 'public',
    body: z.object({ email: EmailInput }),
    reply: Done,
  },
  checkResetLink: {
    method: 'POST',
    path: '/password/reset/check',
    summary: 'Tells whose reset link this is, without using it up',
    access: 'public',
    body: ByToken,
    reply: Address,
  },
  resetPassword: {
    method: 'POST',
    path: '/password/reset',
    summary: "Sets a password by a reset link's token, and ends every sign-in",
    access: 'public',
    body: ByToken.extend({ password: PasswordInput }),
    reply: Done,
  },
});

export const accountApi = defineApi('identity', {
  updateProfile: {
    method: 'PATCH',
    path: '/profile',
    summary: "Changes the user's own name, phone or photo",
    access: 'signed-in',
    body: ProfileChanges,
    reply: Me,
  },
  changePassword: {
    method: 'POST',
    path: '/password/change',
    summary: 'Changes the password, and ends the other sign-ins',
    access: 'signed-in',
    beforePasswordChange: true,
    body: PasswordChange,
    reply: Me,
  },
  getSecurity: {
    method: 'GET',
    path: '/security',
    summary: "The user's active sign-ins, and whether two-step sign-in is on",
    access: 'signed-in',
    reply: Security,
  },
  endSignIn: {
    method: 'DELETE',
    path: '/sign-ins/:id',
    summary: "Ends one of the user's sign-ins",
    access: 'signed-in',
    params: ById,
    reply: Done,
  },
  endOtherSignIns: {
    method: 'DELETE',
    path: '/sign-ins',
    summary: "Ends all of the user's sign-ins but this one",
    access: 'signed-in',
    reply: Done,
  },
});

export const totpApi = defineApi('identity', {
  startTotp: {
    method: 'POST',
    path: '/totp/start',
    summary: 'Makes a secret for an authenticator app. It takes effect once confirmed',
    access: 'signed-in',
    body: PasswordProof,
    reply: TotpSetup,
  },
  confirmTotp: {
    method: 'POST',
    path: '/totp/confirm',
    summary: "Turns two-step sign-in on with the app's first code, and ends the other sign-ins",
    access: 'signed-in',
    body: CodeProof,
    reply: RecoveryCodes,
  },
  renewRecoveryCodes: {
    method: 'POST',
    path: '/totp/recovery-codes',
    summary: 'Replaces the recovery codes',
    access: 'signed-in',
    body: FullProof,
    reply: RecoveryCodes,
  },
  stopTotp: {
    method: 'POST',
    path: '/totp/stop',
    summary: 'Turns two-step sign-in off',
    access: 'signed-in',
    body: FullProof,
    reply: Done,
  },
});

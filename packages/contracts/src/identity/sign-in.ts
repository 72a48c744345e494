import * as z from 'zod';
import { defineEvent } from '../kit/events';
import { Done, EmailInput, text, Timestamp } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { Company } from './company';

export const NameInput = text(100, 'Ad soyad gereklidir').min(2, 'Ad soyad en az 2 karakter olmalıdır');

export const PhoneInput = text(30, 'Telefon numarası gereklidir')
  .overwrite((phone) => phone.replace(/\s/g, ''))
  .refine((phone) => phone !== '+90', { error: 'Telefon numarası gereklidir', abort: true })
  .regex(/^\+90\d{10}$/, 'Geçerli bir telefon numarası giriniz (+90XXXXXXXXXX)');

export const PasswordInput = z
  .string('Şifre gereklidir')
  .min(1, { error: 'Şifre gereklidir', abort: true })
  .min(6, 'Şifre en az 6 karakter olmalıdır')
  .max(200);

export const Registration = z.object({
  name: NameInput,
  email: EmailInput,
  phone: PhoneInput,
  companyName: text(200, 'Şirket adı gereklidir').min(2, 'Şirket adı en az 2 karakter olmalıdır'),
  password: PasswordInput,
});
export type Registration = z.infer<typeof Registration>;

export const FILL_ALL = 'Lütfen tüm alanları doldurun';

export const Credentials = z.object({
  email: text(254, FILL_ALL),
  password: z.string(FILL_ALL).min(1, FILL_ALL).max(200),
  rememberMe: z.boolean().optional(),
  /** From the authenticator app, or a recovery code; needed after `auth/code-required`. */
  code: text(40).optional(),
});
export type Credentials = z.infer<typeof Credentials>;

/** The signed-in user, as a member of the company that the request is for. */
export const Me = z
  .object({
    id: z.string(),
    email: z.string(),
    name: z.string(),
    phone: z.string(),
    photoURL: z.string().nullable(),
    role: z.string(),
    roleName: z.string(),
    permissions: z.array(z.string()),
    companyId: z.string(),
    company: Company,
    emailVerified: z.boolean(),
    isFirstLogin: z.boolean(),
    mustChangePassword: z.boolean(),
    isSuperAdmin: z.boolean(),
    createdAt: Timestamp,
    lastLogin: Timestamp.nullable(),
  })
  .meta({ id: 'Me' });
export type Me = z.infer<typeof Me>;

/** A caller as the gateway vouches for them to the services. */
export const Caller = z.object({
  user: z.object({
    id: z.string(),
    name: z.string(),
    role: z.string(),
    permissions: z.array(z.string()),
    mustChangePassword: z.boolean().optional(),
    isReadOnly: z.boolean().optional(),
  }),
  companyId: z.string(),
  timeZone: z.string(),
});
export type Caller = z.infer<typeof Caller>;

export const signInApi = defineApi('identity', {
  register: {
    method: 'POST',
    path: '/register',
    summary: 'Registers a company with its first user, and signs them in',
    access: 'public',
    body: Registration,
    reply: Me,
    status: 201,
  },
  login: {
    method: 'POST',
    path: '/login',
    summary: 'Signs in',
    access: 'public',
    body: Credentials,
    reply: Me,
  },
  logout: { method: 'POST', path: '/logout', summary: 'Signs out', access: 'public', reply: Done },
  me: {
    method: 'GET',
    path: '/me',
    summary: 'The signed-in user',
    access: 'signed-in',
    beforePasswordChange: true,
    forApiKeys: true,
    reply: Me,
  },
  resolveCaller: {
    method: 'POST',
    path: '/callers/resolve',
    summary: "Turns a request's credentials into a caller",
    access: 'internal',
    body: z.object({
      cookie: z.string().optional(),
      authorization: z.string().optional(),
      companyId: z.string().optional(),
    }),
    reply: Caller,
  },
});

export const UserRegistered = defineEvent(
  'identity',
  'user.registered',
  z.object({
    id: z.string(),
    name: z.string(),
    email: z.string(),
    phone: z.string(),
    roleId: z.string(),
    roleName: z.string(),
  }),
);

import * as z from 'zod';
import { EmailInput, text } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { CompanyMember } from './members';
import { MANAGE_PEOPLE } from './roles';
import { NameInput, PasswordInput } from './sign-in';

export const LoginInput = z.strictObject({
  name: NameInput,
  email: EmailInput,
  roleId: text(100, 'Bir rol seçin'),
  /** Good only for choosing their own. */
  password: PasswordInput,
});
export type LoginInput = z.infer<typeof LoginInput>;

export const MemberLogin = CompanyMember.extend({ permissions: z.array(z.string()) });
export type MemberLogin = z.infer<typeof MemberLogin>;

export const loginsApi = defineApi('identity', {
  createLogin: {
    method: 'POST',
    path: '/members',
    summary: 'Gives someone a new login in the company, with a first password that they must change',
    access: MANAGE_PEOPLE,
    body: LoginInput,
    reply: CompanyMember,
    status: 201,
  },
  findLogins: {
    method: 'POST',
    path: '/members/find',
    summary: "The company's users with these ids or addresses, and what their roles allow",
    access: 'internal',
    body: z.object({ ids: z.array(z.string()).default([]), emails: z.array(z.string()).default([]) }),
    reply: z.object({ items: z.array(MemberLogin) }),
  },
});

import { defineGlobalModel, field, type RecordOf } from '@ta/service-kit';

export const Users = defineGlobalModel(
  'users',
  {
    email: field.text(),
    name: field.text(),
    phone: field.text(),
    photoId: field.nullable(field.text()),
    passwordHash: field.text(),
    /** The company that a request is for unless it names another. */
    companyId: field.text(),
    isActive: field.flag(),
    emailVerified: field.flag(),
    /** Someone else chose the first password. Like `mustChangePassword`, it bars all else until it is changed. */
    isFirstLogin: field.flag(),
    mustChangePassword: field.flag(),
    /** Only this makes a super_admin; no role or permission does. */
    isSuperAdmin: field.flag(),
    createdAt: field.moment(),
    lastLogin: field.nullable(field.moment()),
  },
  [[{ email: 1 }, { unique: true }], [{ name: 1 }], [{ isActive: 1, isSuperAdmin: 1 }]],
);

export type UserRecord = RecordOf<typeof Users>;

/** In any other company, even one that they have come to own, a super_admin is an ordinary member. */
export const isOperatorIn = (user: UserRecord, companyId: string): boolean =>
  user.isSuperAdmin && user.companyId === companyId;

/** How a user starts out, unless whoever creates them says otherwise. */
export const NEW_USER = {
  photoId: null,
  isActive: true,
  emailVerified: false,
  isFirstLogin: false,
  mustChangePassword: false,
  isSuperAdmin: false,
  lastLogin: null,
} satisfies Partial<UserRecord>;

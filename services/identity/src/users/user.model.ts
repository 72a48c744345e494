import { defineGlobalModel, field, type RecordOf } from '@ta/service-kit';

export const Users = defineGlobalModel(
  'users',
  {
    email: field.text(),
    name: field.text(),
    phone: field.text(),
    passwordHash: field.text(),
    /** The company that a request is for unless it names another. */
    companyId: field.text(),
    isActive: field.flag(),
    emailVerified: field.flag(),
    createdAt: field.moment(),
    lastLogin: field.nullable(field.moment()),
  },
  [[{ email: 1 }, { unique: true }]],
);

export type UserRecord = RecordOf<typeof Users>;

import { defineModel, field, type RecordOf } from '@ta/service-kit';

/** Keyed `<companyId>_<roleId>`. */
export const Roles = defineModel(
  'roles',
  {
    roleId: field.text(),
    name: field.text(),
    level: field.integer(),
    permissions: field.list(field.text()),
    description: field.text(),
    createdAt: field.moment(),
    updatedAt: field.moment(),
  },
  [[{ level: 1 }]],
);

export type RoleRecord = RecordOf<typeof Roles>;

/** A user's place in a company, keyed `<companyId>_<userId>`. */
export const Memberships = defineModel(
  'memberships',
  { userId: field.text(), roleId: field.text(), isActive: field.flag(), createdAt: field.moment() },
  [[{ roleId: 1 }]],
  // A login's own list of companies.
  [[{ userId: 1 }]],
);

export type MembershipRecord = RecordOf<typeof Memberships>;

export const keyIn = (companyId: string, id: string): string => `${companyId}_${id}`;

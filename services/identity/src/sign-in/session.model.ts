import { defineGlobalModel, field, type RecordOf } from '@ta/service-kit';

/** Keyed by the hash of the cookie's token, so a copy of the database signs nobody in. */
export const Sessions = defineGlobalModel(
  'sessions',
  {
    userId: field.text(),
    isRemembered: field.flag(),
    ip: field.text(),
    userAgent: field.text(),
    createdAt: field.moment(),
    lastSeenAt: field.moment(),
    expiresAt: field.moment(),
  },
  [[{ userId: 1, lastSeenAt: -1 }], [{ expiresAt: 1 }, { expireAfterSeconds: 0 }]],
);

export type SessionRecord = RecordOf<typeof Sessions>;

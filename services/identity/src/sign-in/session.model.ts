import { defineGlobalModel, field } from '@ta/service-kit';

/** Keyed by the hash of the cookie's token, so a copy of the database signs nobody in. */
export const Sessions = defineGlobalModel(
  'sessions',
  { userId: field.text(), createdAt: field.moment(), expiresAt: field.moment() },
  [[{ userId: 1 }], [{ expiresAt: 1 }, { expireAfterSeconds: 0 }]],
);

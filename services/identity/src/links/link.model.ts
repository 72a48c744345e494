import type { LinkKind } from '@ta/contracts';
import { defineGlobalModel, field, type RecordOf } from '@ta/service-kit';

/** A mailed link that has not been used yet. */
export const Links = defineGlobalModel(
  'links',
  {
    kind: field.text<LinkKind>(),
    /** What the link acts on: a user, or an invitation. */
    subjectId: field.text(),
    /** The company that it was sent for. */
    companyId: field.text(),
    /** One per sending attempt, since an attempt that seemed to fail may still have arrived. */
    tokenHashes: field.list(field.text()),
    /** Null until it is sent, so that no outage eats into its life. */
    expiresAt: field.nullable(field.moment()),
  },
  [
    [{ tokenHashes: 1 }],
    [{ subjectId: 1, kind: 1 }],
    [{ expiresAt: 1 }, { expireAfterSeconds: 30 * 86_400 }],
  ],
);

export type LinkRecord = RecordOf<typeof Links>;

import { defineModel, field, type RecordOf } from '@ta/service-kit';

/** Kept until it is accepted or revoked. */
export const Invitations = defineModel(
  'invitations',
  {
    email: field.text(),
    roleId: field.text(),
    /** Whoever sent it last; it holds only while they could still send it. */
    inviterId: field.text(),
    inviterName: field.text(),
    sentAt: field.moment(),
  },
  [[{ email: 1 }, { unique: true }], [{ roleId: 1 }]],
);

export type InvitationRecord = RecordOf<typeof Invitations>;

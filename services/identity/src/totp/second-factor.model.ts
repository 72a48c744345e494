import { defineGlobalModel, field, type Reader, type RecordOf } from '@ta/service-kit';

/** A user's authenticator app, keyed by the user's id. */
export const SecondFactors = defineGlobalModel('secondFactors', {
  /** The base32 secret, as `sealSecret` encrypts it. */
  sealedSecret: field.text(),
  /** False until the app has shown a right code, so that a setup left halfway locks nobody out. */
  isConfirmed: field.flag(),
  /** The time step of the last code accepted. No code of that step or before is taken again. */
  lastStep: field.integer(),
  recoveryHashes: field.list(field.text()),
});

export type SecondFactor = RecordOf<typeof SecondFactors>;

export const findSecondFactor = (reader: Reader, userId: string): Promise<SecondFactor | null> =>
  reader.db(SecondFactors).findOne({ _id: userId, isConfirmed: true });

import type { EDocumentProfile } from '@ta/contracts';

export interface OutgoingFile {
  ettn: string;
  number: string;
  profile: EDocumentProfile;
  /** Unsigned UBL-TR. */
  xml: string;
}

export interface WaitingResponse {
  name: string;
  /** An ApplicationResponse. */
  read(): Promise<Uint8Array>;
  /** Called once it has been recorded or refused, so that it does not come again. */
  settle(wasRecorded: boolean): Promise<void>;
}

/** Whatever takes one company's XML on towards GİB. Sealing it is the integrator's job. */
export interface Integrator {
  /** Shown on the button and in the history. */
  name: string;
  /** Resolves once the file is safely theirs. It may be repeated with the same ETTN after a crash. */
  send(file: OutgoingFile): Promise<void>;
  responses(limit: number): Promise<WaitingResponse[]>;
}

import type {
  EDocumentDetails,
  EDocumentProfile,
  SendingStatus,
  SendingStep,
  TaxIdentity,
} from '@ta/contracts';

/** What a document that is ours to send keeps for that, from the moment of issue. */
export interface EDocumentState {
  ettn: string;
  profile: EDocumentProfile;
  time: string;
  ibans: string[];
  isSample: boolean;
  details: EDocumentDetails;
  /** The two sides as they were when the XML left, so that it never changes afterwards. */
  sentWith: { company: TaxIdentity; party: TaxIdentity } | null;
  status: SendingStatus;
  history: SendingStep[];
}

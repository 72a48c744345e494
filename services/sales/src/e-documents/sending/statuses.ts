import { isUnsent, type SendingStatus } from '@ta/contracts';
import type { EDocumentState } from '../state';

const NEXT: Record<SendingStatus, SendingStatus[]> = {
  ready: ['sent', 'failed', 'accepted', 'rejected'],
  handed: ['sent', 'failed', 'accepted', 'rejected', 'ready'],
  sent: ['accepted', 'rejected', 'failed', 'ready'],
  failed: ['sent', 'accepted', 'rejected', 'ready'],
  accepted: ['rejected', 'sent'],
  rejected: ['accepted', 'sent'],
};

/** What a user can record. Every slip can be taken back, and only a commercial invoice gets an answer. */
export function nextStatusesOf({ status, profile }: EDocumentState, isCancelled: boolean): SendingStatus[] {
  if (isCancelled && isUnsent(status)) return [];
  return NEXT[status].filter(
    (next) => profile === 'TICARIFATURA' || (next !== 'accepted' && next !== 'rejected'),
  );
}

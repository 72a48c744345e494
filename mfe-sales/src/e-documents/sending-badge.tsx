import { isUnsent, SENDING_STATUS_NAMES, type EDocument, type SendingStatus } from '@ta/contracts';
import { Badge, type Tone } from '@ta/ui';
import type { ReactNode } from 'react';

const TONES: Record<SendingStatus, Tone> = {
  ready: 'warn',
  handed: 'info',
  sent: 'good',
  failed: 'bad',
  accepted: 'good',
  rejected: 'bad',
};

export function SendingBadge({ eDocument }: { eDocument: EDocument }): ReactNode {
  const { status, faults, isCancelled } = eDocument;
  if (isCancelled)
    return <Badge>{isUnsent(status) ? 'İptal edildi, gönderilmedi' : 'Gönderildikten sonra iptal'}</Badge>;
  if (faults.length > 0) return <Badge>Bilgi eksik, XML yok</Badge>;
  return <Badge tone={TONES[status]}>{SENDING_STATUS_NAMES[status]}</Badge>;
}

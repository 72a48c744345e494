import { Button, Dialog, Notice } from '@ta/ui';
import type { ReactNode } from 'react';
import { CONFIRMED } from '../content';
import { useTranslate } from '../language';
import { LEGAL_TEXTS } from './texts';
import { LEGAL_TITLES, type LegalKind } from './titles';

export function LegalDialog({ kind, onClose }: { kind: LegalKind; onClose: () => void }): ReactNode {
  const t = useTranslate();
  return (
    <Dialog title={t(...LEGAL_TITLES[kind])} closeLabel={t('Kapat', 'Close')} onClose={onClose}>
      <div tabIndex={0} className="flex flex-col gap-5 outline-none">
        {!CONFIRMED.legal && (
          <Notice tone="warn">
            {t(
              'Şablon metin: hizmeti işleten şirket henüz tamamlayıp onaylamadı.',
              'Template text: the operator of this service has not yet completed and confirmed it.',
            )}
          </Notice>
        )}
        {LEGAL_TEXTS[kind].map(([heading, body]) => (
          <div key={heading[0]}>
            <h3 className="font-semibold">{t(...heading)}</h3>
            <p className="mt-1 leading-6 text-muted">{t(...body)}</p>
          </div>
        ))}
        <Button className="self-end" onClick={onClose}>
          {t('Tamam', 'Done')}
        </Button>
      </div>
    </Dialog>
  );
}

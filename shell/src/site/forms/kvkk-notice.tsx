import type { ReactNode } from 'react';
import { openDialog } from '../frame/dialogs';
import { useTranslate } from '../language';
import { LEGAL_TITLES } from '../legal/titles';

export function KvkkNotice(): ReactNode {
  const t = useTranslate();
  return (
    <p className="text-xs/5 text-faint">
      {t(
        'Kişisel verileriniz talebinizi yanıtlamak için işlenir. Ayrıntılar:',
        'Your personal data is processed to answer your request. Details:',
      )}{' '}
      <button
        type="button"
        className="text-accent underline underline-offset-2"
        onClick={() => openDialog('kvkk')}
      >
        {t(...LEGAL_TITLES.kvkk)}
      </button>
    </p>
  );
}

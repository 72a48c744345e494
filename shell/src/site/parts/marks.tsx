import { Badge } from '@ta/ui';
import type { ReactNode } from 'react';
import { BUILT, CONFIRMED } from '../content';
import { useTranslate } from '../language';

export function SampleMark({ of }: { of: keyof typeof CONFIRMED }): ReactNode {
  const t = useTranslate();
  return !CONFIRMED[of] && <Badge tone="warn">{t('Örnek içerik', 'Sample content')}</Badge>;
}

export function SoonMark({ of }: { of: keyof typeof BUILT }): ReactNode {
  const t = useTranslate();
  return !BUILT[of] && <Badge tone="info">{t('Yakında', 'Coming soon')}</Badge>;
}

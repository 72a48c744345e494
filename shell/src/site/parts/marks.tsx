import { Badge } from '@ta/ui';
import type { ReactNode } from 'react';
import { CONFIRMED } from '../content';
import { useTranslate } from '../language';

export function SampleMark({ of }: { of: keyof typeof CONFIRMED }): ReactNode {
  const t = useTranslate();
  return !CONFIRMED[of] && <Badge tone="warn">{t('Örnek içerik', 'Sample content')}</Badge>;
}

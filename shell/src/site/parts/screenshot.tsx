import type { ReactNode } from 'react';
import { useIsDark } from '../../chrome/theme';
import { useTranslate, type Words } from '../language';

/** `npm run docs:screenshots` takes these from the sample company. */
const SCREENS = {
  dashboard: ['Genel bakış ekranı', 'The dashboard'],
  invoice: ['Satış faturası ekranı', 'The sales invoice editor'],
  ageing: ['Vade analizi ekranı', 'Receivables ageing'],
  stock: ['Ürün ve stok listesi', 'Products and their stock'],
  ledger: ['Mizan ekranı', 'The trial balance'],
} satisfies Record<string, Words>;

export type Screen = keyof typeof SCREENS;

export function Screenshot({ screen, isFirst = false }: { screen: Screen; isFirst?: boolean }): ReactNode {
  const t = useTranslate();
  const name: Words = SCREENS[screen];
  return (
    <figure className="overflow-hidden rounded-xl border border-line-strong bg-surface shadow-float">
      <img
        src={`/assets/screens/${screen}-${useIsDark() ? 'dark' : 'light'}.webp`}
        alt={t(...name)}
        width={1440}
        height={740}
        loading={isFirst ? 'eager' : 'lazy'}
        className="w-full"
      />
      <figcaption className="border-t px-4 py-2 text-xs text-faint">
        {t('Gerçek ekran, örnek şirket verisiyle', 'A real screen, with the sample company’s data')}
      </figcaption>
    </figure>
  );
}

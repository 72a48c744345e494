import { cx } from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { ASSURANCES } from '../content';
import { useTranslate, type Words } from '../language';
import { SampleMark } from '../parts/marks';
import { Screenshot, type Screen } from '../parts/screenshot';
import { RULED, Section } from '../parts/section';

const FEATURES: { screen: Screen; title: Words; text: Words }[] = [
  {
    screen: 'invoice',
    title: ['Faresiz fatura', 'Invoices without a mouse'],
    text: [
      'Yazın, Enter’a basın. İskonto, KDV ve tevkifat siz yazarken hesaplanır.',
      'Type and press Enter. Discounts, VAT and withholding add up as you go.',
    ],
  },
  {
    screen: 'ageing',
    title: ['Vadesi geçen belli', 'Know who is overdue'],
    text: [
      'Tahsilat en eski vadeyi kapatır; kimden ne alacağınız hep günceldir.',
      'A payment settles the oldest debt first, so what you are owed is always current.',
    ],
  },
  {
    screen: 'stock',
    title: ['Eksiye düşmeyen stok', 'Stock that never goes negative'],
    text: [
      'Elinizde olmayan mal satılmaz; maliyet her alışta yeniden hesaplanır.',
      'You cannot sell what you do not have, and every purchase updates the cost.',
    ],
  },
  {
    screen: 'ledger',
    title: ['Hep denk mizan', 'Books that always balance'],
    text: [
      'Her belge kendi fişini yazar; her rakamdan kaynağına inersiniz.',
      'Each document posts its own entry, and each figure leads to its source.',
    ],
  },
];

export function Features(): ReactNode {
  const t = useTranslate();
  const [shown, setShown] = useState<Screen>('invoice');
  return (
    <Section
      id="features"
      label={t('Özellikler', 'Features')}
      title={t(
        'Siz hızlı çalışın, mali müşaviriniz rahat etsin',
        'Fast for you, reassuring for your accountant',
      )}
    >
      <div className={cx(RULED, 'mb-6 sm:grid-cols-2 lg:grid-cols-4')}>
        {FEATURES.map(({ screen, title, text }) => (
          <button
            key={screen}
            type="button"
            aria-pressed={screen === shown}
            onClick={() => setShown(screen)}
            className="group flex flex-col gap-1.5 border-b-2 border-transparent bg-canvas p-5 text-left -outline-offset-4 hover:bg-surface aria-pressed:border-accent aria-pressed:bg-surface"
          >
            <span className="text-base font-semibold group-aria-pressed:text-accent">{t(...title)}</span>
            <span className="leading-6 text-muted">{t(...text)}</span>
          </button>
        ))}
      </div>
      <Screenshot screen={shown} />
      <div className="mt-12">
        <SampleMark of="assurances" />
      </div>
      <ul className="mt-3 grid gap-6 sm:grid-cols-2 lg:grid-cols-4">
        {ASSURANCES.map(({ value, label }) => (
          <li key={value[0]} className="border-l border-line-strong pl-4">
            <h3 className="text-base font-semibold">{t(...value)}</h3>
            <p className="mt-1 text-muted">{t(...label)}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}

import { ButtonLink, cx } from '@ta/ui';
import { Calculator, FileSpreadsheet, ShieldCheck, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { BiSection } from '../bi-demo/bi-section';
import { SiteFrame } from '../frame/site-frame';
import { useTranslate, type Words } from '../language';
import { COLUMN, RULED } from '../parts/section';

const TO_LOGIN = { to: '/login', state: { from: '/bi' } };

const POINTS: [LucideIcon, title: Words, text: Words][] = [
  [
    FileSpreadsheet,
    ['Dosyanızı olduğu gibi yükleyin', 'Upload your file as it is'],
    [
      'Excel, CSV, JSON, metin ya da PDF. Türkçe sayı ve tarihler, başlık ve toplam satırları tanınır.',
      'Excel, CSV, JSON, text or PDF. Turkish numbers and dates, title rows and total rows are recognised.',
    ],
  ],
  [
    Calculator,
    ['Her rakam hesaplanır', 'Every figure is computed'],
    [
      'Satış, stok, risk ve performans göstergeleri satırların tamamından çıkar; her biri kaynağını söyler.',
      'Sales, stock, risk and performance figures come from all the rows, and each names its source.',
    ],
  ],
  [
    ShieldCheck,
    ['Yapay zekâ yalnızca yorumlar', 'AI only explains'],
    [
      'Siz izin verirseniz çalışır. Gönderilecekleri önceden görürsünüz; veride olmayan sayılar rapora girmez.',
      'It runs only if you allow it. You see beforehand what is sent, and numbers that are not in the data are left out.',
    ],
  ],
];

/** What a visitor sees at /bi. Someone signed in gets the analysis screen there instead. */
export function BiGatePage(): ReactNode {
  const t = useTranslate();
  return (
    <SiteFrame
      anchors={{ home: ['Analiz', 'Analysis'], 'business-intelligence': ['Demo', 'Demo'] }}
      actions={
        <>
          <ButtonLink variant="ghost" to="/">
            {t('Ana sayfa', 'Home')}
          </ButtonLink>
          <ButtonLink variant="primary" {...TO_LOGIN}>
            {t('Giriş yap', 'Sign in')}
          </ButtonLink>
        </>
      }
    >
      <section id="home" className={cx(COLUMN, 'scroll-mt-14 py-16 sm:py-24')}>
        <h1 className="max-w-3xl text-4xl font-semibold tracking-tight text-balance sm:text-5xl/[1.1]">
          {t('Dosyanızı yükleyin, işinizin raporunu alın', 'Upload a file, get a report on your business')}
        </h1>
        <p className="mt-5 max-w-2xl text-lg text-muted">
          {t(
            'Toplamlar, eğilimler, riskler ve öneriler; grafikleriyle birlikte.',
            'Totals, trends, risks and recommendations, with their charts.',
          )}
        </p>
        <div className="mt-8 flex flex-wrap gap-3">
          <ButtonLink variant="primary" size="lg" {...TO_LOGIN}>
            {t('Analize başla', 'Start analysing')}
          </ButtonLink>
          <ButtonLink size="lg" {...TO_LOGIN}>
            {t('Ücretsiz dene', 'Try for free')}
          </ButtonLink>
        </div>
        <ul className={cx(RULED, 'mt-14 md:grid-cols-3')}>
          {POINTS.map(([Icon, title, text]) => (
            <li key={title[1]} className="bg-surface p-6">
              <Icon aria-hidden className="size-5 text-accent" />
              <h2 className="mt-4 text-base font-semibold">{t(...title)}</h2>
              <p className="mt-1.5 text-muted">{t(...text)}</p>
            </li>
          ))}
        </ul>
      </section>
      <BiSection linksToModule={false} />
    </SiteFrame>
  );
}

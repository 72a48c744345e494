import { Button, ButtonLink } from '@ta/ui';
import type { ReactNode } from 'react';
import { BiSection } from '../bi-demo/bi-section';
import { openDialog } from '../frame/dialogs';
import { SiteFrame } from '../frame/site-frame';
import { Contact } from '../home/contact';
import { Features } from '../home/features';
import { Hero } from '../home/hero';
import { useTranslate, type Words } from '../language';
import { Section } from '../parts/section';

const PRINCIPLES: [title: Words, text: Words][] = [
  [
    ['Bir kez yazılır', 'Typed once'],
    [
      'Fatura; stoğu, cariyi ve defteri birlikte günceller.',
      'An invoice updates stock, the account and the books together.',
    ],
  ],
  [
    ['Kuruşu kuruşuna', 'To the last kuruş'],
    [
      'Tutarlar tam kuruşla hesaplanır; satırlar her zaman toplamı verir.',
      'Amounts are whole kuruş, so the lines always give the total.',
    ],
  ],
  [
    ['İz kaybolmaz', 'Nothing vanishes'],
    [
      'Kesilen belge değişmez; her işlemi kimin yaptığı kayıtlıdır.',
      'An issued document never changes, and every action records who took it.',
    ],
  ],
];

/** The shorter variant of the landing page: no prices, and sign-in in a dialog. */
export function OldHomePage(): ReactNode {
  const t = useTranslate();
  return (
    <SiteFrame
      anchors={{
        home: ['Ana Sayfa', 'Home'],
        features: ['Özellikler', 'Features'],
        'business-intelligence': ['İş Zekâsı', 'Business intelligence'],
        about: ['Hakkımızda', 'About'],
        contact: ['İletişim', 'Contact'],
      }}
      actions={
        <Button variant="primary" onClick={() => openDialog('login')}>
          {t('Giriş Yap', 'Sign in')}
        </Button>
      }
    >
      <Hero
        title={t('İşletmenizin hesabı', 'Your whole business,')}
        total={t('tek ekranda.', 'on one screen.')}
        screen="dashboard"
      >
        <ButtonLink to="/login" variant="primary" size="lg">
          {t('Ücretsiz deneyin', 'Try for free')}
        </ButtonLink>
        <ButtonLink to="/login" size="lg">
          {t('Giriş Yap', 'Sign in')}
        </ButtonLink>
      </Hero>
      <Features />
      <BiSection />
      <Section
        id="about"
        label={t('Hakkımızda', 'About')}
        title={t('Türkiye’deki KOBİ’ler için yazıldı', 'Written for small businesses in Turkey')}
        lead={t(
          'Ticari Asistan, işletme sahibiyle mali müşavirin aynı rakama bakması için var.',
          'Ticari Asistan exists so that an owner and their accountant look at the same figure.',
        )}
        aside={null}
      >
        {PRINCIPLES.map(([title, text]) => (
          <div key={title[0]} className="border-b py-4">
            <h3 className="text-base font-semibold">{t(...title)}</h3>
            <p className="mt-1 text-muted">{t(...text)}</p>
          </div>
        ))}
      </Section>
      <Contact />
    </SiteFrame>
  );
}

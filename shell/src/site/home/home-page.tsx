import { Button, ButtonLink } from '@ta/ui';
import type { ReactNode } from 'react';
import { useSite } from '../../host/site';
import { BiSection } from '../bi-demo/bi-section';
import { openDialog } from '../frame/dialogs';
import { SiteFrame } from '../frame/site-frame';
import { useTranslate } from '../language';
import { Contact } from './contact';
import { Demo } from './demo';
import { Features } from './features';
import { Hero } from './hero';
import { Modules } from './modules';
import { Pricing } from './pricing';
import { Sectors } from './sectors';
import { Testimonials } from './testimonials';

export function HomePage(): ReactNode {
  const t = useTranslate();
  const hasSample = Boolean(useSite().data?.sampleLogin);
  return (
    <SiteFrame
      anchors={{
        features: ['Özellikler', 'Features'],
        modules: ['Modüller', 'Modules'],
        sectors: ['Sektörler', 'Sectors'],
        pricing: ['Fiyatlar', 'Pricing'],
        contact: ['İletişim', 'Contact'],
      }}
      actions={
        <>
          <ButtonLink to="/login">{t('Giriş Yap', 'Sign in')}</ButtonLink>
          <ButtonLink to="#demo" variant="primary">
            {t('Demo İste', 'Get a demo')}
          </ButtonLink>
        </>
      }
    >
      <Hero
        title={t('Faturayı siz kesin,', 'You write the invoice.')}
        total={t('defter kendi tutsun.', 'The books add up.')}
        screen="dashboard"
      >
        <ButtonLink to="/register" variant="primary" size="lg">
          {t('Ücretsiz deneyin', 'Try for free')}
        </ButtonLink>
        <Button size="lg" onClick={() => openDialog('login')}>
          {hasSample
            ? t('Örnek şirketi gezin', 'Tour the sample company')
            : t('Hesabınıza girin', 'Open your account')}
        </Button>
      </Hero>
      <Features />
      <Modules />
      <BiSection />
      <Sectors />
      <Pricing />
      <Testimonials />
      <Demo />
      <Contact />
    </SiteFrame>
  );
}

import { mailtoOf } from '@ta/domain';
import { cx } from '@ta/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Logo } from '../../chrome/logo';
import { CONTACT, SOCIAL } from '../content';
import { useTranslate } from '../language';
import { LEGAL_TITLES, type LegalKind } from '../legal/titles';
import { SampleMark } from '../parts/marks';
import { COLUMN } from '../parts/section';
import { openDialog } from './dialogs';
import { useSupportEmail } from './use-support-email';

const LINKS = 'text-muted [&_:is(a,button)]:py-1 [&_:is(a,button)]:hover:text-ink';

function Column({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex min-w-0 flex-col items-start gap-1 wrap-anywhere">
      <h2 className="mb-1 font-semibold text-ink">{title}</h2>
      {children}
    </div>
  );
}

export function Footer(): ReactNode {
  const t = useTranslate();
  const email = useSupportEmail();
  return (
    <footer className={cx('border-t bg-surface', LINKS)}>
      <div className={cx(COLUMN, 'grid grid-cols-2 gap-8 py-14 md:grid-cols-[2fr_1fr_1fr_1fr_1.4fr]')}>
        <div className="max-md:col-span-full">
          <span className="text-ink">
            <Logo to="#home" />
          </span>
          <p className="mt-2 max-w-60">
            {t('Satış, stok, cari ve muhasebe tek yerde.', 'Sales, stock, accounts and books in one place.')}
          </p>
          <p className="mt-4 flex flex-wrap items-center gap-x-3">
            {SOCIAL.map(({ name, url }) => (
              <a key={name} href={url} target="_blank" rel="noreferrer">
                {name}
              </a>
            ))}
            <SampleMark of="social" />
          </p>
        </div>
        <Column title={t('Ürün', 'Product')}>
          <Link to="/#features">{t('Özellikler', 'Features')}</Link>
          <Link to="/#modules">{t('Modüller', 'Modules')}</Link>
          <Link to="/#pricing">{t('Fiyatlar', 'Pricing')}</Link>
          <Link to="/bi">{t('Dosya analizi', 'File analysis')}</Link>
          <button type="button" onClick={() => openDialog('bi-demo')}>
            {t('İş zekâsı demosu', 'BI demo')}
          </button>
        </Column>
        <Column title={t('Şirket', 'Company')}>
          <Link to="/old-home#about">{t('Hakkımızda', 'About us')}</Link>
          <Link to="/#sectors">{t('Sektörler', 'Sectors')}</Link>
          <Link to="/#testimonials">{t('Yorumlar', 'Testimonials')}</Link>
        </Column>
        <Column title={t('Destek', 'Support')}>
          <Link to="/#contact">{t('Sık sorulanlar', 'Questions')}</Link>
          <Link to="/#demo">{t('Demo talebi', 'Demo request')}</Link>
          <a href="/api/docs">{t('API belgeleri', 'API reference')}</a>
        </Column>
        <Column title={t('İletişim', 'Contact')}>
          {email && <a href={mailtoOf(email)}>{email}</a>}
          <span className="py-1">{CONTACT.phone}</span>
          <span className="py-1">{CONTACT.address}</span>
          <SampleMark of="contact" />
        </Column>
      </div>
      <div className={cx(COLUMN, 'flex flex-wrap items-center gap-x-6 gap-y-1 border-t py-5 text-table')}>
        {/* A triple click here is the hidden way into the BI demo. */}
        <p
          className="mr-auto select-none max-sm:w-full"
          onClick={({ detail }) => detail === 3 && openDialog('bi-demo')}
        >
          © {new Date().getFullYear()} Ticari Asistan
        </p>
        {(Object.keys(LEGAL_TITLES) as LegalKind[]).map((kind) => (
          <button key={kind} type="button" onClick={() => openDialog(kind)}>
            {t(...LEGAL_TITLES[kind])}
          </button>
        ))}
      </div>
    </footer>
  );
}

import { Page, PageTabs, type PageProps } from '@ta/ui';
import type { ReactNode } from 'react';
import { ACCOUNTING } from './links';

const SECTIONS = {
  books: {
    label: 'Defterler',
    pages: {
      'journal-entries': 'Yevmiye',
      'general-ledger': 'Kebir',
      'account-balances': 'Mizan',
      'chart-of-accounts': 'Hesap planı',
      'posting-rules': 'Otomatik kayıtlar',
    },
  },
  statements: {
    label: 'Mali tablolar',
    pages: {
      'balance-sheet': 'Bilanço',
      'income-statement': 'Gelir tablosu',
      'cash-flow': 'Nakit akışı',
      vat: 'KDV özeti',
      ageing: 'Yaşlandırma',
      'cash-forecast': 'Nakit tahmini',
    },
  },
};

/** A page with the tabs of its siblings, which share one entry in the main menu. */
export function SectionPage({
  section,
  children,
  ...page
}: PageProps & { section: keyof typeof SECTIONS }): ReactNode {
  const { label, pages } = SECTIONS[section];

  return (
    <Page {...page}>
      <PageTabs
        label={label}
        pages={Object.entries(pages).map(([path, title]) => ({ to: `${ACCOUNTING}/${path}`, title }))}
      />
      {children}
    </Page>
  );
}

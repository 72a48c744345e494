import { Page, type PageProps } from '@ta/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { NavLink } from 'react-router';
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
  const tabs = useRef<HTMLElement>(null);
  useEffect(() => {
    const current = tabs.current?.querySelector<HTMLElement>('[aria-current]');
    // A phone shows only some of the tabs.
    if (current) tabs.current?.scrollTo({ left: current.offsetLeft - current.offsetWidth });
  }, []);

  return (
    <Page {...page}>
      <nav
        ref={tabs}
        aria-label={label}
        className="relative -mt-1 flex gap-1 overflow-x-auto shadow-[inset_0_-1px_var(--line)] print:hidden"
      >
        {Object.entries(pages).map(([path, title]) => (
          <NavLink
            key={path}
            to={`${ACCOUNTING}/${path}`}
            className="flex h-10 items-center border-b-2 border-transparent px-3 text-sm font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
          >
            {title}
          </NavLink>
        ))}
      </nav>
      {children}
    </Page>
  );
}

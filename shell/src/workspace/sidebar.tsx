import { MENU_SECTIONS, type MenuSection } from '@ta/contracts';
import { iconNamed } from '@ta/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Logo } from '../chrome/logo';
import type { Destination } from './destinations';

const SECTION_TITLES: Record<MenuSection, string | null> = {
  home: null,
  trade: 'Ticaret',
  stock: 'Stok',
  finance: 'Finans',
  team: 'Ekip',
  insight: 'Analiz',
  company: 'Şirket',
};

interface SidebarProps {
  current: Destination;
  destinations: Destination[];
  onNavigate: () => void;
}

export function Sidebar({ current, destinations, onNavigate }: SidebarProps): ReactNode {
  const sections = MENU_SECTIONS.map((section) => ({
    section,
    entries: destinations
      .filter(({ menu }) => menu?.section === section)
      .sort((a, b) => (a.menu?.order ?? 0) - (b.menu?.order ?? 0)),
  })).filter(({ entries }) => entries.length > 0);

  return (
    <>
      <div className="flex h-14 shrink-0 items-center px-4">
        <Logo to="/dashboard" />
      </div>
      <nav aria-label="Ana menü" className="flex flex-col gap-4 overflow-y-auto px-2.5 pt-2 pb-4">
        {sections.map(({ section, entries }) => (
          <div key={section} className="flex flex-col gap-px">
            {SECTION_TITLES[section] && (
              <p className="px-2.5 pb-1 text-xs font-medium text-faint">{SECTION_TITLES[section]}</p>
            )}
            {entries.map(({ path, title, icon, menu }) => {
              const Icon = iconNamed(icon);
              return (
                <Link
                  key={path}
                  to={path}
                  onClick={onNavigate}
                  aria-current={path === (current.under ?? current.path) ? 'page' : undefined}
                  className="flex h-10 items-center gap-2.5 rounded-lg px-2.5 text-sm font-medium text-muted -outline-offset-2 hover:bg-hover hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent lg:h-8 lg:text-table"
                >
                  <Icon aria-hidden className="size-4 shrink-0" />
                  <span className="truncate">{menu?.label ?? title}</span>
                </Link>
              );
            })}
          </div>
        ))}
      </nav>
    </>
  );
}

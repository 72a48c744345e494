import { Badge, IconButton, Kbd, Overlay, useMe } from '@ta/ui';
import { Menu as MenuIcon, Search } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { ThemeToggle } from '../chrome/theme';
import { useTitle } from '../chrome/use-title';
import { NotificationBell } from '../notifications/notification-bell';
import { Palette } from '../palette/palette';
import { CompanySwitcher } from './company-switcher';
import type { Destination } from './destinations';
import { OutageNotice } from './outage-notice';
import { ReleaseNotice } from './release-notice';
import { Sidebar } from './sidebar';
import { TrialNotice } from './trial-notice';
import { useLiveUpdates } from './use-live-updates';
import { UserMenu } from './user-menu';

interface FrameProps {
  current: Destination;
  /** Those that the user may open. */
  destinations: Destination[];
  children: ReactNode;
}

export function Frame({ current, destinations, children }: FrameProps): ReactNode {
  const { company } = useMe();
  const handedOver = (useLocation().state as { search?: string } | null)?.search;
  /** The palette's starting text; null while it is closed. */
  const [search, setSearch] = useState(handedOver?.trim() ? handedOver : null);
  const [isMenuOpen, setMenuOpen] = useState(false);
  useTitle(current.title);
  const outage = useLiveUpdates();

  useEffect(() => {
    function toggle(event: KeyboardEvent): void {
      // By letter, not by position: K is elsewhere on the Turkish F keyboard.
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      setSearch((text) => (text === null ? '' : null));
    }
    window.addEventListener('keydown', toggle, true);
    return () => window.removeEventListener('keydown', toggle, true);
  }, []);

  const sidebar = (
    <Sidebar current={current} destinations={destinations} onNavigate={() => setMenuOpen(false)} />
  );
  return (
    <div className="min-h-dvh lg:pl-58 print:pl-0">
      <a
        href="#content"
        className="sr-only z-50 rounded-lg bg-accent text-on-accent focus:not-sr-only focus:fixed focus:top-2 focus:left-2 focus:px-3 focus:py-2"
      >
        İçeriğe geç
      </a>
      <aside className="fixed inset-y-0 left-0 hidden w-58 flex-col border-r bg-surface lg:flex print:hidden">
        {sidebar}
      </aside>
      {isMenuOpen && (
        <Overlay title="Menü" place="left" onClose={() => setMenuOpen(false)}>
          {sidebar}
        </Overlay>
      )}

      <header className="sticky top-0 z-30 flex h-14 items-center gap-2 border-b bg-canvas/85 px-3 backdrop-blur sm:px-6 print:hidden">
        <span className="lg:hidden">
          <IconButton icon={MenuIcon} label="Menüyü aç" onClick={() => setMenuOpen(true)} />
        </span>
        <CompanySwitcher />
        {company.isSample && <Badge tone="warn">Örnek veri</Badge>}
        <button
          type="button"
          aria-label="Ara"
          onClick={() => setSearch('')}
          className="ml-auto flex h-8 shrink-0 items-center gap-2 rounded-lg px-2 text-table text-faint hover:text-ink md:w-72 md:border md:bg-surface md:pr-1 md:hover:border-line-strong"
        >
          <Search aria-hidden className="size-4" />
          <span className="hidden flex-1 items-center justify-between md:flex">
            Ara ya da işlem seç… <Kbd>Ctrl K</Kbd>
          </span>
        </button>
        <NotificationBell />
        <ThemeToggle />
        <UserMenu />
      </header>

      <main id="content" tabIndex={-1} className="p-3 outline-none sm:px-6 sm:py-5 print:p-0">
        <OutageNotice outage={outage} />
        <ReleaseNotice />
        <TrialNotice />
        {children}
      </main>
      {search !== null && (
        <Palette startWith={search} destinations={destinations} onClose={() => setSearch(null)} />
      )}
    </div>
  );
}

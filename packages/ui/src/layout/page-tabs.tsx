import type { ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router';
import { useOpenTabInView } from './use-open-tab-in-view';

interface PageTabsProps {
  label: string;
  pages: readonly { to: string; title: string }[];
}

/** Tabs that are pages of their own, and share one entry in the main menu. */
export function PageTabs({ label, pages }: PageTabsProps): ReactNode {
  const tabs = useOpenTabInView(useLocation().pathname);

  return (
    <nav
      ref={tabs}
      aria-label={label}
      className="relative -mt-1 flex gap-1 overflow-x-auto shadow-[inset_0_-1px_var(--line)] print:hidden"
    >
      {pages.map(({ to, title }) => (
        <NavLink
          key={to}
          to={to}
          end={pages.some((other) => other.to.startsWith(`${to}/`))}
          className="flex h-10 items-center border-b-2 border-transparent px-3 text-sm font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
        >
          {title}
        </NavLink>
      ))}
    </nav>
  );
}

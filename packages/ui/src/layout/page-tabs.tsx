import { useEffect, useRef, type ReactNode } from 'react';
import { NavLink } from 'react-router';

interface PageTabsProps {
  label: string;
  pages: readonly { to: string; title: string }[];
}

/** Tabs that are pages of their own, and share one entry in the main menu. */
export function PageTabs({ label, pages }: PageTabsProps): ReactNode {
  const tabs = useRef<HTMLElement>(null);
  useEffect(() => {
    const current = tabs.current?.querySelector<HTMLElement>('[aria-current]');
    // A phone shows only some of the tabs.
    if (current) tabs.current?.scrollTo({ left: current.offsetLeft - current.offsetWidth });
  }, []);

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

import { Tabs as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useUrlState } from '../data/use-url-state';
import { useOpenTabInView } from './use-open-tab-in-view';

export interface Tab {
  id: string;
  title: string;
  content: ReactNode;
}

/** The open tab is kept in the URL. Switching drops the previous tab's filters. */
export function Tabs({ tabs, label }: { tabs: Tab[]; label: string }): ReactNode {
  const [{ tab }] = useUrlState();
  const navigate = useNavigate();
  const open = tabs.find(({ id }) => id === tab) ?? tabs[0];
  const strip = useOpenTabInView<HTMLDivElement>(open?.id);
  if (!open) return null;

  return (
    <Radix.Root
      value={open.id}
      // Opening on focus would ask about unsaved input again each time that question returns the focus.
      activationMode="manual"
      onValueChange={(id) =>
        void navigate(
          { search: `tab=${encodeURIComponent(id)}` },
          { replace: true, preventScrollReset: true },
        )
      }
      className="min-w-0"
    >
      <Radix.List
        ref={strip}
        aria-label={label}
        className="relative mb-3 flex gap-1 overflow-x-auto shadow-[inset_0_-1px_var(--line)]"
      >
        {tabs.map(({ id, title }) => (
          <Radix.Trigger
            key={id}
            value={id}
            className="h-10 border-b-2 border-transparent px-3 text-sm font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink data-[state=active]:border-accent data-[state=active]:text-ink"
          >
            {title}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map(({ id, content }) => (
        <Radix.Content key={id} value={id} tabIndex={-1} className="outline-none">
          {content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}

import { useHost, useSlot } from '@ta/module-kit';
import { ButtonLink, iconNamed, Page, useCan, useMe, useToday } from '@ta/ui';
import type { ReactNode } from 'react';

const MAX_SHORTCUTS = 3;

const longDate = new Intl.DateTimeFormat('tr', { dateStyle: 'full', timeZone: 'UTC' });

/** The shell owns the layout only; every figure and panel is a remote's contribution. */
export function DashboardPage(): ReactNode {
  const can = useCan();
  const figures = useSlot('dashboard.figure', {});
  const panels = useSlot('dashboard.panel', {});
  const shortcuts = useHost()
    .remotes()
    .flatMap((remote) => remote.routes)
    .filter(({ shortcut, requires }) => shortcut !== undefined && can(requires))
    .sort((a, b) => (a.shortcut ?? 0) - (b.shortcut ?? 0))
    .slice(0, MAX_SHORTCUTS);

  return (
    <Page
      title={`Merhaba, ${useMe().name}`}
      description={longDate.format(new Date(useToday()))}
      actions={shortcuts.map(({ path, title, icon }, index) => (
        <ButtonLink
          key={path}
          to={path}
          icon={iconNamed(icon)}
          variant={index === 0 ? 'primary' : 'secondary'}
        >
          {title}
        </ButtonLink>
      ))}
    >
      <div className="grid grid-cols-2 gap-3 lg:grid-cols-4">{figures.map(({ content }) => content)}</div>
      <div className="grid gap-3 xl:grid-cols-2 xl:*:odd:last:col-span-2">
        {panels.map(({ content }) => content)}
      </div>
    </Page>
  );
}

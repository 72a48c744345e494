import { useHost } from '@ta/module-kit';
import { ButtonLink, iconNamed, Page, Spinner, useCan, useMe, useToday } from '@ta/ui';
import type { ReactNode } from 'react';
import { Cards } from './cards';
import { FirstStepsCard } from './first-steps';
import { useFirstSteps } from './use-first-steps';

const MAX_SHORTCUTS = 3;

const longDate = new Intl.DateTimeFormat('tr', { dateStyle: 'full', timeZone: 'UTC' });

export function DashboardPage(): ReactNode {
  const can = useCan();
  const start = useFirstSteps();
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
      {start === 'pending' ? (
        <Spinner />
      ) : (
        <div className="flex flex-col gap-3">
          {start && <FirstStepsCard steps={start.steps} />}
          <Cards isBlank={start?.isBlank ?? false} />
        </div>
      )}
    </Page>
  );
}

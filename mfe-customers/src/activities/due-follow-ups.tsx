import { activitiesApi } from '@ta/contracts';
import { Card, EmptyState, Loaded, TextLink, useApiQuery } from '@ta/ui';
import { CalendarCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { FOLLOW_UPS_PATH } from '../opportunities/paths';
import { DoneButton, FollowUpBadge, NO_FOLLOW_UPS_HINT, pathOfSubject } from './follow-up';

const PANEL_ROWS = 5;

export function DueFollowUps(): ReactNode {
  const due = useApiQuery(activitiesApi.listFollowUps, { query: { due: 'true', limit: PANEL_ROWS } });
  const total = due.data?.total ?? 0;
  return (
    <Card
      flush
      title={total > PANEL_ROWS ? `Günü gelen takipler (${total})` : 'Günü gelen takipler'}
      className="h-full"
      actions={<TextLink to={FOLLOW_UPS_PATH}>Tüm takipler</TextLink>}
    >
      <Loaded query={due}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState icon={CalendarCheck} title="Bugün için takip yok" description={NO_FOLLOW_UPS_HINT} />
          ) : (
            <ul className="divide-y text-table">
              {items.map((activity) => (
                <li key={activity.id} className="flex items-center gap-2 py-1.5 pr-2 pl-4 hover:bg-hover">
                  <Link to={pathOfSubject(activity)} className="min-w-0 flex-1 rounded-sm">
                    <span className="block truncate font-medium">{activity.name}</span>
                    <span className="block truncate text-muted">{activity.text}</span>
                  </Link>
                  {activity.followUpDate && <FollowUpBadge date={activity.followUpDate} />}
                  <DoneButton activity={activity} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}

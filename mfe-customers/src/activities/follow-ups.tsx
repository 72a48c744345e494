import { activitiesApi } from '@ta/contracts';
import { Card, EmptyState, List, Loaded, Page, TextLink, useApiQuery } from '@ta/ui';
import { CalendarCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { FOLLOW_UPS_PATH, PIPELINE_PATH } from '../opportunities/paths';
import { ACTIVITY_COLUMNS } from './activity-columns';
import { ActivityRows, pathOfSubject } from './activity-rows';
import { DoneButton, FollowUpBadge } from './follow-up';

const PANEL_ROWS = 5;
const HOW = 'Bir carinin ya da fırsatın görüşmesine takip tarihi verin; günü gelince burada görünür.';

export function FollowUpsPage(): ReactNode {
  return (
    <Page
      narrow
      title="Takipler"
      description="Dönüş yapılacak görüşmeler, tarih sırasıyla"
      back={{ to: PIPELINE_PATH, label: 'Fırsatlar' }}
    >
      <List
        route={activitiesApi.listFollowUps}
        label="Takipler"
        search="Notlarda ara"
        filters={[
          {
            name: 'due',
            label: 'Zaman',
            all: 'Tümü',
            choices: [
              { value: 'true', label: 'Günü gelen' },
              { value: 'false', label: 'Yaklaşan' },
            ],
          },
        ]}
        columns={ACTIVITY_COLUMNS}
        renderRows={(rows) => <ActivityRows activities={rows} naming="party" />}
        empty={{ icon: CalendarCheck, title: 'Bekleyen takip yok', description: HOW }}
      />
    </Page>
  );
}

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
            <EmptyState icon={CalendarCheck} title="Bugün için takip yok" description={HOW} />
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

import { activitiesApi } from '@ta/contracts';
import { List, Page } from '@ta/ui';
import { CalendarCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { PIPELINE_PATH } from '../opportunities/paths';
import { ACTIVITY_COLUMNS } from './activity-columns';
import { ActivityRows } from './activity-rows';
import { NO_FOLLOW_UPS_HINT } from './follow-up';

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
        empty={{ icon: CalendarCheck, title: 'Bekleyen takip yok', description: NO_FOLLOW_UPS_HINT }}
      />
    </Page>
  );
}

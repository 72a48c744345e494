import { activitiesApi, ACTIVITY_KIND_NAMES } from '@ta/contracts';
import { Button, choicesOf, List, useCan } from '@ta/ui';
import { MessagesSquare, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ACTIVITY_COLUMNS } from './activity-columns';
import { ActivityDialog, type Subject } from './activity-dialog';
import { ActivityRows } from './activity-rows';

export function ActivityList({ subject }: { subject: Subject }): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const add = useCan()(activitiesApi.createActivity) && (
    <Button size="sm" icon={Plus} onClick={() => setAdding(true)}>
      Görüşme ekle
    </Button>
  );
  return (
    <>
      <List
        route={activitiesApi.listActivities}
        label="Görüşmeler ve notlar"
        fixed={{ query: subject }}
        search="Notlarda ara"
        filters={[{ name: 'kind', label: 'Tür', all: 'Tüm türler', choices: choicesOf(ACTIVITY_KIND_NAMES) }]}
        actions={add}
        columns={ACTIVITY_COLUMNS}
        renderRows={(rows) => (
          <ActivityRows activities={rows} naming={'partyId' in subject ? 'opportunity' : undefined} />
        )}
        empty={{
          icon: MessagesSquare,
          title: 'Henüz görüşme ya da not yok',
          description:
            'Telefonları, ziyaretleri ve notları buraya yazın; takip tarihi verirseniz günü gelince ana sayfada görünür.',
        }}
      />
      {isAdding && <ActivityDialog target={subject} onClose={() => setAdding(false)} />}
    </>
  );
}

import { MAY_HANDLE_ALL_DATA } from '@ta/contracts';
import { Card, EmptyState, useCan } from '@ta/ui';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { AnonymisationsCard } from './anonymisations-card';
import { ArchiveCard } from './archive-card';
import { PeopleCard } from './people-card';

export function DataTab(): ReactNode {
  if (!useCan()(MAY_HANDLE_ALL_DATA))
    return (
      <Card>
        <EmptyState
          icon={Lock}
          title="Yetkiniz yeterli değil"
          description="Bu işlemler tüm modüllerin kayıtlarına ulaşır. Hepsini görebilen ve kullanıcıları yönetebilen biri yapabilir."
        />
      </Card>
    );
  return (
    <div className="grid grid-cols-1 gap-4">
      <ArchiveCard />
      <PeopleCard />
      <AnonymisationsCard />
    </div>
  );
}

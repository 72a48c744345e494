import { activitiesApi, ACTIVITY_KIND_NAMES, type ActivityKind, type CrmActivity } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Badge, IconButton, TextLink, useCan } from '@ta/ui';
import { Mail, MapPin, Pencil, Phone, StickyNote, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ActivityDialog } from './activity-dialog';
import { DoneButton, FollowUpBadge, pathOfSubject } from './follow-up';

const ICONS: Record<ActivityKind, LucideIcon> = { call: Phone, visit: MapPin, email: Mail, note: StickyNote };

interface Props {
  activities: CrmActivity[];
  /** What a row links to; nothing on an opportunity's own page. */
  naming?: 'party' | 'opportunity';
}

export function ActivityRows({ activities, naming }: Props): ReactNode {
  const mayEdit = useCan()(activitiesApi.updateActivity);
  const [editing, setEditing] = useState<CrmActivity | null>(null);
  return (
    <>
      <ul className="divide-y">
        {activities.map((activity) => {
          const { id, kind, text, date, author, followUpDate, done, name, opportunity } = activity;
          const Icon = ICONS[kind];
          const subject = [naming === 'party' && name, naming && opportunity?.title]
            .filter(Boolean)
            .join(' · ');
          return (
            <li key={id} className="flex items-start gap-3 py-3 pr-2 pl-4 text-table">
              <span className="hidden size-8 shrink-0 items-center justify-center rounded-lg bg-hover text-muted sm:flex">
                <Icon aria-hidden className="size-4" />
              </span>
              <div className="min-w-0 flex-1 wrap-anywhere">
                {subject && <TextLink to={pathOfSubject(activity)}>{subject}</TextLink>}
                <p className="text-sm whitespace-pre-line">{text}</p>
                <p className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
                  {[ACTIVITY_KIND_NAMES[kind], formatDate(date), author].filter(Boolean).join(' · ')}
                  {followUpDate &&
                    (done ? (
                      <Badge tone="good">Takip tamamlandı</Badge>
                    ) : (
                      <FollowUpBadge date={followUpDate} />
                    ))}
                </p>
              </div>
              <div className="flex">
                <DoneButton activity={activity} />
                {mayEdit && (
                  <IconButton icon={Pencil} label="Kaydı düzenle" onClick={() => setEditing(activity)} />
                )}
              </div>
            </li>
          );
        })}
      </ul>
      {editing && <ActivityDialog target={editing} onClose={() => setEditing(null)} />}
    </>
  );
}

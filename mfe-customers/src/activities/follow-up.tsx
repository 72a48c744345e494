import { activitiesApi, type CrmActivity } from '@ta/contracts';
import { daysBetween, formatDate } from '@ta/domain';
import { Badge, IconButton, useCan, useCommand, useToast, useToday } from '@ta/ui';
import { Check, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOfOpportunity } from '../opportunities/paths';

export const NO_FOLLOW_UPS_HINT =
  'Bir carinin ya da fırsatın görüşmesine takip tarihi verin; günü gelince burada görünür.';

export const pathOfSubject = ({ opportunity, partyId }: CrmActivity): string =>
  opportunity ? pathOfOpportunity(opportunity) : `/modules/customers/${partyId ?? ''}?tab=activities`;

export function FollowUpBadge({ date }: { date: string }): ReactNode {
  const days = daysBetween(useToday(), date);
  if (days < 0) return <Badge tone="bad">{-days} gün gecikti</Badge>;
  if (days === 0) return <Badge tone="warn">Takip bugün</Badge>;
  return <Badge>Takip {days === 1 ? 'yarın' : formatDate(date)}</Badge>;
}

export function DoneButton({
  activity: { id, done, followUpDate, name },
}: {
  activity: CrmActivity;
}): ReactNode {
  const toast = useToast();
  const update = useCommand(activitiesApi.updateActivity, (saved) =>
    toast(`${name}: takip ${saved.done ? 'tamamlandı' : 'yeniden açıldı'}`),
  );
  if (!useCan()(activitiesApi.updateActivity) || !followUpDate) return null;
  return (
    <IconButton
      icon={done ? Undo2 : Check}
      label={done ? 'Takibi yeniden aç' : 'Takibi tamamla'}
      disabled={update.isPending}
      onClick={() => update.mutate({ params: { id }, body: { done: !done } })}
    />
  );
}

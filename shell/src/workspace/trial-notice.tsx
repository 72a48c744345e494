import { plansApi, TRIAL_EXPIRED, TRIAL_WARNING_DAYS } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Notice, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { SupportLink } from '../chrome/support-link';

export function TrialNotice(): ReactNode {
  const trial = useApiQuery(plansApi.getPlan, {}).data?.trial;
  if (!trial) return null;
  const { daysLeft, endsOn } = trial;
  const running =
    daysLeft === 0
      ? 'Deneme süreniz bugün doluyor.'
      : `Deneme sürenizin bitmesine ${daysLeft} gün kaldı; son gün ${formatDate(endsOn)}.`;
  return (
    <Notice
      tone={daysLeft > TRIAL_WARNING_DAYS ? 'info' : 'warn'}
      className="mx-auto mb-4 max-w-[88rem] print:hidden"
    >
      {daysLeft < 0 ? TRIAL_EXPIRED : running} Abonelik için: <SupportLink />
    </Notice>
  );
}

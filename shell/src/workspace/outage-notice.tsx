import type { Outage } from '@ta/contracts';
import { Notice } from '@ta/ui';
import type { ReactNode } from 'react';
import { describeOutage } from './outage-words';

/** Figures that are behind must not pass for final ones, on paper either. */
export function OutageNotice({ outage }: { outage: Outage }): ReactNode {
  const words = describeOutage(outage);
  if (!words) return null;
  return (
    <Notice tone="warn" className="mx-auto mb-4 max-w-[88rem]">
      {words}
    </Notice>
  );
}

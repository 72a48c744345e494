import { useSlot } from '@ta/module-kit';
import type { ReactNode } from 'react';

/** The shell owns the layout only; every card is a remote's contribution. */
export function Cards({ isBlank }: { isBlank: boolean }): ReactNode {
  const shown = { hasTrade: !isBlank };
  const figures = useSlot('dashboard.figure', {}, shown);
  const leads = useSlot('dashboard.lead', {}, shown);
  const panels = useSlot('dashboard.panel', {}, shown);
  return (
    <>
      <div className="grid grid-cols-2 gap-3 empty:hidden max-xl:*:first:nth-last-[odd]:col-span-2 xl:grid-cols-[repeat(auto-fit,minmax(11.5rem,1fr))]">
        {figures.map(({ content }) => content)}
      </div>
      <div className="grid grid-cols-1 gap-3 empty:hidden xl:grid-cols-3 xl:*:first:col-span-2 xl:*:only:col-span-3">
        {leads.map(({ content }) => content)}
      </div>
      <div className="grid grid-cols-1 gap-3 empty:hidden xl:grid-cols-2 xl:*:odd:last:col-span-2">
        {panels.map(({ content }) => content)}
      </div>
    </>
  );
}

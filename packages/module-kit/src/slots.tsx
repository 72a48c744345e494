import type { SlotName } from '@ta/contracts';
import { useCan, type Tab } from '@ta/ui';
import { useHost, type SlotProps } from './host';
import { RemoteView } from './remote-view';

/** What the remotes put in a slot for this user, in order. An empty slot is normal. */
export function useSlot<Name extends SlotName>(
  slot: Name,
  props: SlotProps[Name],
  { hasTrade = true } = {},
): Tab[] {
  const can = useCan();
  return useHost()
    .remotes()
    .flatMap((remote) => remote.contributions.map((contribution) => ({ remote, ...contribution })))
    .filter((contribution) => contribution.slot === slot && can(contribution.requires))
    .filter(({ needsTrade }) => hasTrade || !needsTrade)
    .sort((a, b) => a.order - b.order)
    .map(({ remote, id, title }) => ({
      id: `${remote.name}-${id}`,
      title,
      content: (
        <RemoteView
          key={`${remote.name}-${id}`}
          remote={remote}
          view={{ kind: 'contribution', id, props }}
          figureLabel={slot === 'dashboard.figure' ? title : undefined}
        />
      ),
    }));
}

import { Checkbox, IconButton } from '@ta/ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';

interface TickedListProps<Item> {
  items: Item[];
  empty: string;
  mayEdit: boolean;
  mayTick?: boolean;
  onTick: (itemId: string, done: boolean) => void;
  onRemove: (itemId: string) => void;
  renderEnd?: (item: Item) => ReactNode;
}

/** A task's checklist, or a project's milestones. */
export function TickedList<Item extends { id: string; title: string; done: boolean }>({
  items,
  empty,
  mayEdit,
  mayTick = mayEdit,
  onTick,
  onRemove,
  renderEnd,
}: TickedListProps<Item>): ReactNode {
  if (items.length === 0) return <p className="text-table text-muted">{empty}</p>;
  return (
    <ul className="-my-1">
      {items.map((item) => (
        <li key={item.id} className="flex min-h-8 items-center gap-2">
          <Checkbox
            className="min-w-0 flex-1"
            label={
              <span
                className={item.done ? 'min-w-0 break-words text-muted line-through' : 'min-w-0 break-words'}
              >
                {item.title}
              </span>
            }
            checked={item.done}
            disabled={!mayTick}
            onChange={({ target }) => onTick(item.id, target.checked)}
          />
          {renderEnd?.(item)}
          {mayEdit && (
            <IconButton icon={X} label={`Kaldır: ${item.title}`} onClick={() => onRemove(item.id)} />
          )}
        </li>
      ))}
    </ul>
  );
}

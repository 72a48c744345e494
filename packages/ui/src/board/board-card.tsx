import { useDraggable } from '@dnd-kit/core';
import { clsx } from 'clsx';
import { Ellipsis } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { Link } from 'react-router';
import { IconButton } from '../basics/button';
import { Menu, MenuHeading, MenuItem } from '../overlays/menu';

export const CARD_FRAME = 'relative rounded-lg border bg-surface p-2.5 text-table break-words';

export interface CardLook<Item> {
  titleOf: (item: Item) => string;
  hrefOf: (item: Item) => string;
  /** What is under the title. The whole card is a link, so it should hold no controls. */
  renderCard: (item: Item) => ReactNode;
}

interface BoardCardProps<Item> extends CardLook<Item> {
  item: Item;
  moves: { title: string; run: () => void }[] | undefined;
  onKeyDown: (event: KeyboardEvent) => void;
}

export function BoardCard<Item extends { id: string }>({
  item,
  titleOf,
  hrefOf,
  renderCard,
  moves,
  onKeyDown,
}: BoardCardProps<Item>): ReactNode {
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: item.id, disabled: !moves });
  return (
    <li ref={setNodeRef} className={clsx('relative', isDragging && 'pointer-events-none opacity-40')}>
      <Link
        {...listeners}
        to={hrefOf(item)}
        draggable={false}
        data-card={item.id}
        aria-keyshortcuts={moves && 'Shift+ArrowLeft Shift+ArrowRight'}
        onKeyDown={onKeyDown}
        className={clsx(
          CARD_FRAME,
          'block touch-manipulation shadow-card select-none [-webkit-touch-callout:none] hover:border-line-strong',
        )}
      >
        <div className="pr-6 font-medium">{titleOf(item)}</div>
        {renderCard(item)}
      </Link>
      {moves && (
        <Menu
          trigger={
            <IconButton
              icon={Ellipsis}
              label={`Taşı: ${titleOf(item)}`}
              className="absolute top-1 right-0.5"
            />
          }
        >
          <MenuHeading>
            <span className="text-xs text-muted">Şuraya taşı</span>
          </MenuHeading>
          {moves.map(({ title, run }) => (
            <MenuItem key={title} onSelect={run}>
              {title}
            </MenuItem>
          ))}
        </Menu>
      )}
    </li>
  );
}

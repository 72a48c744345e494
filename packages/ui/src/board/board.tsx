import {
  DndContext,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useDroppable,
  useSensor,
  useSensors,
  type Announcements,
} from '@dnd-kit/core';
import { clsx } from 'clsx';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Badge, type Tone } from '../basics/badge';
import { Kbd } from '../basics/button';
import { BoardCard, CARD_FRAME, type CardLook } from './board-card';

export interface BoardColumn<Id extends string, Item> {
  id: Id;
  title: string;
  items: readonly Item[];
  /** Of the whole column, where `items` holds only a part. */
  count?: number;
  tone?: Tone;
  /** Under the title: a total, usually. */
  summary?: ReactNode;
  footer?: ReactNode;
}

export interface BoardProps<Id extends string, Item> extends CardLook<Item> {
  label: string;
  columns: readonly BoardColumn<Id, Item>[];
  /** Without it the board is read-only. The card moves when `columns` says that it has. */
  onMove?: (item: Item, to: Id) => void;
  /** For a board on which the user may move only some cards. */
  mayMove?: (item: Item) => boolean;
}

// Nothing is dragged by keyboard, so the library's English commentary would only be noise.
const silent = (): undefined => undefined;
const SILENT: Announcements = {
  onDragStart: silent,
  onDragOver: silent,
  onDragEnd: silent,
  onDragCancel: silent,
};

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Cards in columns. A card moves by dragging, by Shift and an arrow key, or from its menu. */
export function Board<Id extends string, Item extends { id: string }>({
  label,
  columns,
  onMove,
  mayMove = () => true,
  ...look
}: BoardProps<Id, Item>): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const moved = useRef<string | null>(null);
  const [dragged, setDragged] = useState<Item | null>(null);
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: 6 } }),
    // A finger scrolls the board unless it rests on the card first.
    useSensor(TouchSensor, { activationConstraint: { delay: 250, tolerance: 8 } }),
  );

  const isMovable = (item: Item): boolean => onMove !== undefined && mayMove(item);

  const focusCard = (id: string): void =>
    root.current?.querySelector<HTMLElement>(`[data-card="${CSS.escape(id)}"]`)?.focus();

  // A card in another column is a new element, so the focus has to be handed to it.
  useEffect(() => {
    if (moved.current && document.activeElement === document.body) focusCard(moved.current);
  }, [columns]);

  function move(item: Item, to: BoardColumn<Id, Item> | undefined): void {
    if (!to || !isMovable(item) || to.items.some(({ id }) => id === item.id)) return;
    moved.current = item.id;
    onMove?.(item, to.id);
  }

  function handleKey(event: KeyboardEvent, item: Item, column: number, row: number): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [across, down] = arrow;
    if (event.shiftKey) {
      move(item, columns[column + across]);
      return;
    }
    const ahead = across < 0 ? columns.slice(0, column).reverse() : columns.slice(column + across);
    const items = ahead.find((candidate) => candidate.items.length > 0)?.items ?? [];
    const next = items[Math.min(row + down, items.length - 1)];
    if (next) focusCard(next.id);
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      accessibility={{ announcements: SILENT, screenReaderInstructions: { draggable: '' } }}
      onDragStart={({ active }) =>
        setDragged(columns.flatMap(({ items }) => items).find(({ id }) => id === active.id) ?? null)
      }
      onDragCancel={() => setDragged(null)}
      onDragEnd={({ over }) => {
        if (dragged)
          move(
            dragged,
            columns.find(({ id }) => id === over?.id),
          );
        setDragged(null);
      }}
    >
      <div
        ref={root}
        role="group"
        aria-label={label}
        onPointerDown={() => (moved.current = null)}
        className="relative grid auto-cols-[minmax(15rem,1fr)] grid-flow-col gap-2 overflow-x-auto pb-2 lg:auto-cols-[minmax(11rem,1fr)]"
      >
        {columns.map((column, index) => (
          <ColumnFrame key={column.id} column={column}>
            {column.items.map((item, row) => (
              <BoardCard
                key={item.id}
                item={item}
                {...look}
                moves={
                  isMovable(item)
                    ? columns
                        .filter((other) => other !== column)
                        .map((other) => ({ title: other.title, run: () => move(item, other) }))
                    : undefined
                }
                onKeyDown={(event) => handleKey(event, item, index, row)}
              />
            ))}
          </ColumnFrame>
        ))}
      </div>
      {columns.some(({ items }) => items.some(isMovable)) && (
        <p className="hidden items-center gap-1.5 text-xs text-faint sm:flex">
          Kartı sürükleyin ya da üzerindeyken <Kbd>Shift</Kbd> ile <Kbd>←</Kbd> <Kbd>→</Kbd> tuşlarına basın.
        </p>
      )}
      <DragOverlay dropAnimation={null}>
        {dragged && (
          <div className={clsx(CARD_FRAME, 'rotate-2 cursor-grabbing border-accent shadow-float')}>
            <div className="pr-6 font-medium">{look.titleOf(dragged)}</div>
            {look.renderCard(dragged)}
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}

function ColumnFrame({
  column,
  children,
}: {
  column: BoardColumn<string, unknown>;
  children: ReactNode;
}): ReactNode {
  const { setNodeRef, isOver } = useDroppable({ id: column.id });
  return (
    <section
      ref={setNodeRef}
      aria-label={column.title}
      className={clsx(
        'flex min-h-80 min-w-0 flex-col rounded-xl border transition-colors',
        isOver ? 'border-accent bg-accent-soft' : 'bg-raised',
      )}
    >
      <header className="px-3 pt-2.5 pb-1">
        <div className="flex items-center justify-between gap-2">
          <h2 className="truncate text-table font-semibold">{column.title}</h2>
          <Badge tone={column.tone}>{column.count ?? column.items.length}</Badge>
        </div>
        <div className="mt-0.5 text-table text-muted">{column.summary}</div>
      </header>
      <ul className="flex flex-col gap-1.5 p-1.5">{children}</ul>
      {column.footer && <div className="px-3 pb-3 text-xs text-faint">{column.footer}</div>}
    </section>
  );
}

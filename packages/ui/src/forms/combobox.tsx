import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { Plus } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { usePortal, useToast } from '../data/environment';
import { asRefusal } from '../data/use-api';
import { useDebounced } from '../data/use-debounced';
import { FLOATING_PANEL } from '../overlays/menu';
import { focusNextField } from './focus';
import { TextBox, type TextBoxProps } from './inputs';
import { holdKeysDuring, nextTask } from './type-ahead';

export interface ComboboxProps<T> extends Omit<TextBoxProps, 'value' | 'onChange'> {
  /** The name of what is picked now; empty when nothing is. */
  text: string;
  /** Cache key of the searches, beginning with the service that answers them. */
  searchKey: readonly unknown[];
  search: (query: string, signal: AbortSignal) => Promise<T[]>;
  renderOption: (option: T) => ReactNode;
  /** Gets null when the text is erased. */
  onPick: (option: T | null) => void;
  /** Where the focus goes after a pick; the next field unless given. `query` is what was typed. */
  moveOn?: (input: HTMLInputElement, option: T, query: string) => void;
  /** Offers to make a missing record from the typed text. Hand the new record to `pick`. */
  create?: { label: string; onCreate: (name: string, pick: (created: T) => void) => void };
}

/** Picks one record by searching on the server. Enter takes the highlighted match and moves on. */
export function Combobox<T extends { id: string }>(props: ComboboxProps<T>): ReactNode {
  const {
    text,
    searchKey,
    search,
    renderOption,
    onPick,
    moveOn = (from: HTMLInputElement) => focusNextField(from),
    create,
    onKeyDown,
    onBlur,
    onFocus,
    ...box
  } = props;
  const queryClient = useQueryClient();
  const listId = useId();
  /** Null while the list is closed. */
  const [query, setQuery] = useState<string | null>(null);
  const [isEdited, setEdited] = useState(false);
  const [active, setActive] = useState(0);
  const input = useRef<HTMLInputElement | null>(null);
  const toast = useToast();

  const searchFor = (
    q: string,
  ): { queryKey: unknown[]; queryFn: (context: { signal: AbortSignal }) => Promise<T[]> } => ({
    queryKey: [...searchKey, 'options', q.trim()],
    queryFn: ({ signal }) => search(q.trim(), signal),
  });
  const searched = useDebounced(query, 100);
  const results = useQuery({
    ...searchFor(searched ?? ''),
    enabled: searched !== null,
    placeholderData: keepPreviousData,
  });
  const options = results.data ?? [];
  const isCurrent = searched === query && results.isSuccess && !results.isPlaceholderData;
  const canCreate = create !== undefined && Boolean(query?.trim());
  const rowCount = options.length + (canCreate ? 1 : 0);

  function show(q: string | null, edited = false): void {
    setQuery(q);
    setEdited(edited);
    setActive(0);
  }

  async function choose(option: T | undefined, typed: string): Promise<boolean> {
    const box = input.current;
    show(null);
    if (!box) return false;
    const pick = async (picked: T): Promise<void> => {
      // Rendered first, so that the next field holds what the pick filled in and no dialog still traps the focus.
      flushSync(() => onPick(picked));
      await nextTask();
      moveOn(box, picked, typed);
    };
    if (option) await pick(option);
    else create?.onCreate(typed.trim(), (created) => void pick(created));
    return option !== undefined;
  }

  /** A quick typist or a barcode reader presses Enter before the results are in, so wait for the right ones. */
  async function chooseWhenCurrent(typed: string): Promise<boolean> {
    const box = input.current;
    const current = isCurrent ? options : await queryClient.query(searchFor(typed));
    if (document.activeElement !== box || box?.ariaExpanded !== 'true') return false;
    // Only someone who has seen that nothing matches can mean to create it.
    if (current[active] || (isCurrent && canCreate)) return choose(current[active], typed);
    box.select();
    return false;
  }

  async function accept(typed: string): Promise<void> {
    if (await holdKeysDuring(chooseWhenCurrent(typed)))
      toast(`“${typed.trim()}” seçilemedi; ardından yazılanlar alınmadı`, 'warn');
  }

  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const isAwaited = !isCurrent && !results.isError;
    if (query === null) {
      if (!event.altKey) onKeyDown?.(event);
      if (step !== 1 || event.defaultPrevented) return;
      show('');
    } else if (step) {
      const next = (active + step + rowCount) % Math.max(rowCount, 1);
      setActive(next);
      document.getElementById(`${listId}-${next}`)?.scrollIntoView({ block: 'nearest' });
    } else if (event.key === 'Enter' && !event.ctrlKey && !event.metaKey) {
      void accept(query);
    } else if (event.key === 'Tab' && !event.shiftKey && query.trim() && (options.length > 0 || isAwaited)) {
      void accept(query);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  const row = (index: number, option: T | undefined, content: ReactNode): ReactNode => (
    <div
      key={option?.id ?? 'create'}
      id={`${listId}-${index}`}
      role="option"
      aria-selected={index === active}
      onMouseMove={() => setActive(index)}
      onClick={() => void choose(option, query ?? '')}
      className="flex min-h-9 cursor-pointer items-center gap-2 rounded-lg px-2.5 py-1.5 text-table aria-selected:bg-hover"
    >
      {content}
    </div>
  );

  return (
    <Popover.Root open={query !== null}>
      <Popover.Anchor asChild>
        <TextBox
          {...box}
          role="combobox"
          aria-autocomplete="list"
          aria-expanded={query !== null}
          aria-controls={query === null ? undefined : listId}
          aria-activedescendant={query !== null && rowCount > 0 ? `${listId}-${active}` : undefined}
          value={isEdited ? (query ?? '') : text}
          onChange={({ target }) => show(target.value, true)}
          onClick={() => query === null && show('')}
          onKeyDown={handleKey}
          onFocus={(event) => {
            input.current = event.target;
            event.target.select();
            onFocus?.(event);
          }}
          onBlur={(event) => {
            if (isEdited && !query?.trim()) onPick(null);
            show(null);
            onBlur?.(event);
          }}
        />
      </Popover.Anchor>
      <Popover.Portal container={usePortal()}>
        <Popover.Content
          // Not the dialog that Radix makes of it: the focus stays in the text box.
          role={undefined}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onOpenAutoFocus={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onMouseDown={(event) => event.preventDefault()}
          onEscapeKeyDown={() => show(null)}
          className={clsx(
            FLOATING_PANEL,
            'flex max-h-(--radix-popover-content-available-height) w-[max(var(--radix-popover-trigger-width),26rem)] max-w-[calc(100vw-1rem)] flex-col p-1',
          )}
        >
          {options.length === 0 && (
            <p role="status" className="px-2.5 py-2 text-table text-muted">
              {results.isError
                ? asRefusal(results.error).message
                : results.isSuccess
                  ? 'Eşleşen kayıt yok'
                  : 'Aranıyor…'}
            </p>
          )}
          <div id={listId} role="listbox" aria-label="Eşleşen kayıtlar" className="overflow-y-auto">
            {options.map((option, index) => row(index, option, renderOption(option)))}
            {canCreate &&
              row(
                options.length,
                undefined,
                <span className="flex min-w-0 items-center gap-2 font-medium text-accent">
                  <Plus aria-hidden className="size-4 shrink-0" />
                  <span className="truncate">
                    {create.label}: {query}
                  </span>
                </span>,
              )}
          </div>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

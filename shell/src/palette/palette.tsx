import { Kbd, Overlay } from '@ta/ui';
import { Search } from 'lucide-react';
import { Fragment, useEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router';
import type { Destination } from '../workspace/destinations';
import { usePaletteEntries, type PaletteEntry } from './use-palette-entries';

interface PaletteProps {
  startWith: string;
  destinations: Destination[];
  onClose: () => void;
}

const optionId = (index: number): string => `palette-option-${index}`;

export function Palette({ startWith, destinations, onClose }: PaletteProps): ReactNode {
  const navigate = useNavigate();
  const [typed, setTyped] = useState(startWith);
  const [active, setActive] = useState(0);
  const { entries, isSearching, hasFailed } = usePaletteEntries(destinations, typed);

  useEffect(() => {
    document.getElementById(optionId(active))?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  function run(entry: PaletteEntry | undefined): void {
    if (!entry) return;
    // A remote's root may render before the shell's, and an open dialog would take the new page's focus.
    flushSync(onClose);
    if (typeof entry.target === 'string') void navigate(entry.target);
    else entry.target();
  }

  function handleKey(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setActive((active + step + entries.length) % Math.max(entries.length, 1));
    else if (event.key === 'Enter') run(entries[active]);
    else return;
    event.preventDefault();
  }

  return (
    <Overlay title="Ara ya da işlem seç" onClose={onClose}>
      <div className="flex items-center gap-3 border-b px-4">
        <Search aria-hidden className="size-4 shrink-0 text-faint" />
        <input
          role="combobox"
          aria-label="Ara ya da işlem seç"
          aria-expanded
          aria-controls="palette-options"
          aria-activedescendant={entries[active] && optionId(active)}
          autoComplete="off"
          maxLength={200}
          placeholder="Cari, ürün, fatura ya da sayfa arayın…"
          className="h-13 min-w-0 flex-1 bg-transparent text-base outline-none placeholder:text-faint"
          value={typed}
          onKeyDown={handleKey}
          onChange={({ target }) => {
            setTyped(target.value);
            setActive(0);
          }}
        />
      </div>
      <div
        id="palette-options"
        role="listbox"
        aria-label="Sonuçlar"
        className="max-h-96 scroll-py-9 overflow-y-auto px-1.5 pb-1.5 empty:p-0"
      >
        {entries.map((entry, index) => (
          <Fragment key={index}>
            {entry.group !== entries[index - 1]?.group && (
              <p aria-hidden className="px-2.5 pt-3 pb-1 text-xs font-medium text-faint">
                {entry.group}
              </p>
            )}
            <div
              id={optionId(index)}
              role="option"
              aria-selected={index === active}
              onMouseMove={() => setActive(index)}
              onClick={() => run(entry)}
              className="flex h-9 cursor-pointer items-center gap-2.5 rounded-lg px-2.5 text-sm aria-selected:bg-hover"
            >
              <entry.icon aria-hidden className="size-4 shrink-0 text-muted" />
              <span className="truncate">{entry.title}</span>
              <span className="ml-auto max-w-1/2 truncate text-xs text-faint">{entry.hint}</span>
            </div>
          </Fragment>
        ))}
      </div>
      {entries.length === 0 && (
        <p role="status" className="py-10 text-center text-sm text-muted">
          {isSearching ? 'Aranıyor…' : 'Sonuç bulunamadı'}
        </p>
      )}
      {hasFailed && (
        <p role="alert" className="border-t px-4 py-2 text-xs text-warn">
          Bazı kayıtlarda şu anda arama yapılamıyor.
        </p>
      )}
      <p className="hidden items-center gap-1.5 border-t px-4 py-2 text-xs text-faint sm:flex">
        <Kbd>↑</Kbd>
        <Kbd>↓</Kbd> seç <span className="w-2" />
        <Kbd>Enter</Kbd> aç <span className="w-2" />
        <Kbd>Esc</Kbd> kapat
      </p>
    </Overlay>
  );
}

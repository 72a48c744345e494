import type { ModuleSearch, Page } from '@ta/contracts';
import { matchesSearch, searchWords } from '@ta/domain';
import { useHost } from '@ta/module-kit';
import { iconNamed, useCan, useDebounced } from '@ta/ui';
import { useQueries } from '@tanstack/react-query';
import { LogOut, SunMoon, type LucideIcon } from 'lucide-react';
import { toggleTheme } from '../chrome/theme';
import { fetchForCompany } from '../host/request';
import type { Destination } from '../workspace/destinations';
import { placesOf, type Place } from './places';

const MIN_SEARCH_LENGTH = 2;
const RECORDS_PER_SEARCH = 5;

export interface PaletteEntry {
  group: string;
  title: string;
  hint?: string;
  icon: LucideIcon;
  /** An address to open, or something to do. */
  target: string | (() => void);
}

export interface PaletteEntries {
  entries: PaletteEntry[];
  isSearching: boolean;
  hasFailed: boolean;
}

/** Fills `{field}` and `{nested.field}` from a record. */
function fill(template: string, record: unknown, encode: (text: string) => string = (text) => text): string {
  return template.replace(/\{([\w.]+)\}/g, (_, path: string) => {
    const value = path
      .split('.')
      .reduce((held, key) => (held as Record<string, unknown> | null | undefined)?.[key], record);
    return typeof value === 'string' || typeof value === 'number' ? encode(String(value)) : '';
  });
}

function recordEntry({ label, icon, title, hint, href }: ModuleSearch, record: unknown): PaletteEntry {
  const [name, detail] = [fill(title, record).trim(), fill(hint, record).trim()];
  return {
    group: label,
    icon: iconNamed(icon),
    title: name || detail,
    hint: name && detail,
    target: fill(href, record, encodeURIComponent),
  };
}

/** Actions and pages from the manifests, then records from the services: only what the user may open. */
export function usePaletteEntries(destinations: Destination[], typed: string): PaletteEntries {
  const can = useCan();
  const query = useDebounced(typed.trim());
  const host = useHost();
  const searches = host
    .remotes()
    .flatMap((remote) => remote.searches)
    .filter(({ requires, byNumber }) => can(requires) && (!byNumber || /\d/.test(query)))
    .sort((a, b) => a.order - b.order);
  const wanted = query.length >= MIN_SEARCH_LENGTH ? searches : [];
  const results = useQueries({
    queries: wanted.map(({ url }) => ({
      queryKey: ['palette', url, query],
      staleTime: 0,
      queryFn: ({ signal }: { signal: AbortSignal }) =>
        fetchForCompany<Page<unknown>>(
          `${url}${url.includes('?') ? '&' : '?'}limit=${RECORDS_PER_SEARCH}&q=${encodeURIComponent(query)}`,
          { signal },
        ),
    })),
  });

  const places = placesOf(destinations, host.remotes(), can);
  const listed = (kind: Place['palette'], group: string): PaletteEntry[] =>
    places
      .filter(
        ({ palette, title, keywords = '' }) =>
          palette === kind && matchesSearch(`${title} ${keywords}`, typed),
      )
      .map(({ title, icon, href }) => ({ group, title, icon: iconNamed(icon), target: href }));
  const fixed = [...listed('action', 'İşlemler'), ...listed('page', 'Sayfalar')];
  const theme: PaletteEntry = {
    group: 'Görünüm',
    title: 'Temayı değiştir',
    icon: SunMoon,
    target: toggleTheme,
  };
  const leave: PaletteEntry = {
    group: 'Hesap',
    title: 'Çıkış yap',
    icon: LogOut,
    target: () => void host.signOut(),
  };
  // What is called by the typed words comes before what merely has them as keywords.
  const named = typed.trim() ? fixed.filter(({ title }) => matchesSearch(title, typed)) : [];
  // A name typed whole wins: "ürünler" is the list, not "Ürünleri Excel'den aktar".
  const best = named.find(({ title }) => searchWords(title).length === searchWords(typed).length) ?? named[0];
  const isCurrent = query === typed.trim();

  return {
    entries: [
      ...fixed.toSorted(
        (a, b) =>
          Number(b.group === best?.group) - Number(a.group === best?.group) ||
          Number(b === best) - Number(a === best),
      ),
      ...(matchesSearch(`${theme.title} koyu açık`, typed) ? [theme] : []),
      ...(matchesSearch('Çıkış yap oturumu kapat', typed) ? [leave] : []),
      ...(isCurrent
        ? wanted.flatMap(
            (search, index) => results[index]?.data?.items.map((record) => recordEntry(search, record)) ?? [],
          )
        : []),
    ],
    isSearching: !isCurrent || results.some((result) => result.isPending),
    hasFailed: results.some((result) => result.isError),
  };
}

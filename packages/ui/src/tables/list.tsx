import {
  MAX_PAGE_SIZE,
  periodInWords,
  type Page,
  type Reply,
  type RequestParts,
  type Route,
} from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type * as z from 'zod';
import { Button } from '../basics/button';
import { useCan, useEnvironment } from '../data/environment';
import { queryKeyOf } from '../data/use-api';
import { useUrlState, type UrlValues } from '../data/use-url-state';
import { RowsExport } from '../files/rows-export';
import type { FileRoute } from '../files/use-download';
import { Segmented, SelectBox, type Choice } from '../forms/inputs';
import { Card } from '../layout/card';
import { EmptyState, ErrorState, Spinner, StaleNotice, type EmptyStateProps } from '../layout/states';
import { DataTable, type Column } from './data-table';
import { DateRangeFilter, SearchBox, Toolbar } from './filters';

export type ListRoute = Route & { query: z.ZodObject; reply: z.ZodType<Page<unknown>> };
export type RowOf<R extends ListRoute> = Reply<R>['items'][number];

/** A column's `footer` gets the reply, whose totals cover the whole filter and not just the loaded rows. */
export type ListColumn<R extends ListRoute> = Column<RowOf<R>, Reply<R>>;

/** Sets the query parameter `name`; `all` is the label for leaving it unset. */
export interface ListFilter {
  name: string;
  label: string;
  all: string;
  choices: readonly Choice[];
  /** A few choices show side by side, unless this asks for a drop-down. */
  asSelect?: boolean;
}

export interface ListProps<R extends ListRoute> {
  route: R;
  label: string;
  /** A heading in the toolbar, for a list that is only part of its page. */
  title?: string;
  columns: readonly ListColumn<R>[];
  /** The row's `id` unless given. */
  rowKey?: (row: RowOf<R>) => string;
  rowHref?: (row: RowOf<R>) => string | undefined;
  /** Path parameters, and query values that the user cannot change. */
  fixed?: Pick<RequestParts, 'params' | 'query'>;
  /** The search box's placeholder; without it there is no search. */
  search?: string;
  /** Filters that are no list of choices; they keep their own values in the URL. */
  controls?: ReactNode;
  filters?: readonly ListFilter[];
  /** Offers a date range, as `from` and `to`. */
  dates?: boolean;
  /** Buttons at the toolbar's end, for a list that is only part of its page. */
  actions?: ReactNode;
  /** Shown when there are no records at all; it should offer the first action. */
  empty: EmptyStateProps;
  /** Off where the page has an `<ExportMenu>` for the same rows, or the list only picks a record. */
  exportable?: boolean;
  /** Also offers this route's file, which holds every field. It gets the list's filter and sort, and replies through `sendTable`. */
  fullExport?: FileRoute;
  /** Draws the loaded rows some other way than as a table of `columns`, which then describe only the export. */
  renderRows?: (rows: RowOf<R>[], reply: Reply<R>) => ReactNode;
}

/** The URL's values that the route's own query schema accepts, so an edited link cannot break the list. */
export function acceptedBy(schema: z.ZodObject, values: UrlValues): UrlValues {
  const shape = schema.shape as Record<string, z.ZodType>;
  return Object.fromEntries(
    Object.entries(values).filter(
      ([name, value]) =>
        name !== 'cursor' && Object.hasOwn(shape, name) && shape[name]?.safeParse(value).success,
    ),
  );
}

/** A list route as a screen: search, filters and sort kept in the URL, paging, totals and every state. */
export function List<R extends ListRoute>({
  route,
  label,
  title,
  columns,
  rowKey,
  rowHref,
  fixed,
  search,
  controls,
  filters = [],
  dates,
  actions,
  empty,
  exportable = columns.length > 0,
  fullExport,
  renderRows,
}: ListProps<R>): ReactNode {
  const { request } = useEnvironment();
  const can = useCan();
  const [url, updateUrl] = useUrlState();
  const chosen = acceptedBy(route.query, url);
  const args = { params: fixed?.params, query: { ...chosen, ...fixed?.query } };

  const readPage = (query: RequestParts['query'], signal: AbortSignal): Promise<Reply<R>> =>
    request(route, { ...args, query: { ...args.query, ...query } }, { signal }) as Promise<Reply<R>>;

  const list = useInfiniteQuery({
    queryKey: [...queryKeyOf(route, args), 'pages'],
    queryFn: ({ pageParam: cursor, signal }) => readPage({ cursor }, signal),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next,
    placeholderData: keepPreviousData,
  });

  const first = list.data?.pages[0];
  const rows = list.data?.pages.flatMap((page): RowOf<R>[] => page.items) ?? [];
  const narrowing = Object.keys(chosen).filter(
    (name) => name !== 'sort' && name !== 'limit' && fixed?.query?.[name] === undefined,
  );
  const clear = (
    <Button
      size="sm"
      variant="ghost"
      onClick={() => updateUrl(Object.fromEntries(narrowing.map((name) => [name, ''])))}
    >
      Filtreleri temizle
    </Button>
  );
  const defaultSort =
    (route.query.shape.sort as z.ZodType<string> | undefined)?.safeParse(undefined).data ?? '';

  const more = list.hasNextPage && (
    <div className="flex justify-center border-t p-2">
      <Button
        size="sm"
        variant="ghost"
        busy={list.isFetchingNextPage}
        onClick={() => void list.fetchNextPage()}
      >
        Daha fazla göster
      </Button>
    </div>
  );

  function body(): ReactNode {
    if (!first) return list.isError ? <ErrorState error={list.error} onRetry={list.refetch} /> : <Spinner />;
    if (rows.length === 0) {
      if (list.isPlaceholderData) return <Spinner />;
      return narrowing.length === 0 ? (
        <EmptyState {...empty} />
      ) : (
        <EmptyState
          icon={SearchX}
          title="Eşleşen kayıt yok"
          description="Aramayı ya da filtreleri değiştirerek yeniden deneyin."
        />
      );
    }
    if (renderRows)
      return (
        <>
          {renderRows(rows, first)}
          {more}
        </>
      );
    const sort = {
      value: String(args.query.sort ?? defaultSort),
      onChange: (value: string) =>
        updateUrl({ sort: value === defaultSort && !fixed?.query?.sort ? '' : value }),
    };
    return (
      <DataTable
        tall
        label={label}
        columns={columns}
        rows={rows}
        rowKey={rowKey}
        rowHref={rowHref}
        totals={first}
        sort={sort}
        after={more}
      />
    );
  }

  return (
    <Card flush>
      <Toolbar>
        {title && <h2 className="pl-1 text-sm font-semibold">{title}</h2>}
        {search && (
          <SearchBox placeholder={search} value={chosen.q ?? ''} onChange={(q) => updateUrl({ q })} />
        )}
        {controls}
        {filters.map((filter) => (
          <FilterControl
            key={filter.name}
            filter={filter}
            value={chosen[filter.name] ?? ''}
            onChange={(value) => updateUrl({ [filter.name]: value })}
          />
        ))}
        {dates && <DateRangeFilter range={chosen} onChange={updateUrl} />}
        {narrowing.length > 0 && clear}
        <div className="ml-auto flex items-center gap-2 empty:hidden">
          {first && (
            <span role="status" className="pr-1 text-table text-muted tabular-nums">
              {formatNumber(String(first.total))} kayıt
            </span>
          )}
          {exportable && rows.length > 0 && (
            <RowsExport<RowOf<R>>
              label={label}
              subtitle={filterInWords(chosen, filters)}
              columns={columns}
              readPage={(cursor, signal) => readPage({ cursor, limit: MAX_PAGE_SIZE }, signal)}
              full={
                fullExport && can(fullExport)
                  ? { route: fullExport, args: { ...args, query: { ...args.query, limit: undefined } } }
                  : undefined
              }
            />
          )}
        </div>
        {actions}
      </Toolbar>
      {first && list.isError && <StaleNotice onRetry={list.refetch} className="m-3" />}
      {body()}
    </Card>
  );
}

function filterInWords(chosen: UrlValues, filters: readonly ListFilter[]): string {
  const picked = filters.map(({ name, label, choices }) => {
    const choice = choices.find(({ value }) => value === chosen[name]);
    return choice && `${label}: ${choice.label}`;
  });
  const period = (chosen.from ?? chosen.to) && periodInWords(chosen);
  return [period, ...picked, chosen.q && `Arama: ${chosen.q}`].filter(Boolean).join(' · ');
}

const MAX_SEGMENTS = 4;

function FilterControl({
  filter,
  value,
  onChange,
}: {
  filter: ListFilter;
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  const choices = [{ value: '', label: filter.all }, ...filter.choices];
  if (!filter.asSelect && choices.length <= MAX_SEGMENTS)
    return <Segmented label={filter.label} choices={choices} value={value} onChange={onChange} />;
  return (
    <SelectBox
      dense
      aria-label={filter.label}
      className="min-w-0 flex-1 basis-32 sm:max-w-44 sm:flex-none sm:basis-auto"
      choices={choices}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

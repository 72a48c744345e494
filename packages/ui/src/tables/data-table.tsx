import { clsx } from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useHasPainted } from '../layout/use-has-painted';
import type { ExportedColumn } from './columns';

const ROW_PX = 36;
/** What a tall table leaves of the window to the rest of the page. */
const AROUND_PX = 232;

const SHOWN_FROM = {
  sm: 'hidden sm:table-cell',
  md: 'hidden md:table-cell',
  lg: 'hidden lg:table-cell',
  xl: 'hidden xl:table-cell',
};

export interface Column<Row, Totals = never> extends ExportedColumn<Row> {
  /** Takes the spare width, and is cut short when there is none. One column should. */
  grow?: boolean;
  /** Hidden on screens narrower than this. */
  from?: keyof typeof SHOWN_FROM;
  /** The list's sort key for this column. */
  sort?: string;
  /** Carries the row's link; the first column does unless one says so. */
  link?: boolean;
  footer?: (totals: Totals) => ReactNode;
}

export interface DataTableProps<Row, Totals> {
  label: string;
  columns: readonly Column<Row, Totals>[];
  rows: readonly Row[];
  /** The row's `id` unless given. */
  rowKey?: (row: Row, index: number) => string;
  rowHref?: (row: Row) => string | undefined;
  rowClassName?: (row: Row) => string | undefined;
  /** Given to each column's `footer`. */
  totals?: Totals;
  sort?: { value: string; onChange: (sort: string) => void };
  /** Scrolls within the window's height, under a fixed header and footer. */
  tall?: boolean;
  /** Shown after the rows, inside the scrolling area. */
  after?: ReactNode;
}

function cellClass({ numeric, grow, from }: Pick<Column<never>, 'numeric' | 'grow' | 'from'>): string {
  return clsx(
    'h-9 px-2.5 whitespace-nowrap sm:px-3 sm:first:pl-4 sm:last:pr-4',
    numeric ? 'text-right tabular-nums' : 'text-left',
    grow && 'w-full max-w-0 min-w-32 truncate',
    from && SHOWN_FROM[from],
  );
}

function moveBetweenRows(event: KeyboardEvent): void {
  const row = (event.target as HTMLElement).closest('tr');
  const neighbour = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
  const link = neighbour?.querySelector<HTMLElement>('[data-row-link]');
  if (!link || !(event.target instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  link.focus();
}

export function DataTable<Row, Totals = never>({
  label,
  columns,
  rows,
  rowKey,
  rowHref,
  rowClassName,
  totals,
  sort,
  tall,
  after,
}: DataTableProps<Row, Totals>): ReactNode {
  const navigate = useNavigate();
  const linkColumn = columns.find((column) => column.link) ?? columns[0];
  const rowsInView = Math.max(1, Math.ceil((innerHeight - AROUND_PX) / ROW_PX));
  const isWhole = useHasPainted({ skip: !tall || rows.length <= rowsInView });

  function open(event: MouseEvent, href: string | undefined): void {
    const isOnControl = (event.target as HTMLElement).closest('a, button, input, select, label') !== null;
    if (
      href &&
      !isOnControl &&
      event.currentTarget.contains(event.target as Node) &&
      !getSelection()?.toString()
    )
      void navigate(href);
  }

  return (
    <div
      tabIndex={rowHref ? undefined : 0}
      className={clsx(
        'relative overflow-auto -outline-offset-2',
        tall && 'scroll-py-10 md:max-h-[calc(100dvh-14.5rem)] print:max-h-none',
      )}
    >
      <table aria-label={label} className="w-full border-separate border-spacing-0 text-table">
        <thead className="sticky top-0 z-10">
          <tr>
            {columns.map((column) => (
              <HeaderCell key={column.header} column={column} sort={sort} />
            ))}
          </tr>
        </thead>
        <tbody onKeyDown={moveBetweenRows}>
          {(isWhole ? rows : rows.slice(0, rowsInView)).map((row, index) => {
            const href = rowHref?.(row);
            return (
              <tr
                key={rowKey?.(row, index) ?? (row as { id?: string }).id ?? index}
                onClick={(event) => open(event, href)}
                className={clsx(
                  'group',
                  href && 'cursor-pointer hover:bg-hover has-[[data-row-link]:focus-visible]:bg-accent-soft',
                  rowClassName?.(row),
                )}
              >
                {columns.map((column) => (
                  <td
                    key={column.header}
                    className={clsx(cellClass(column), 'border-b group-last:border-b-0')}
                  >
                    {href && column === linkColumn ? (
                      <Link to={href} data-row-link className="rounded-sm font-medium">
                        {column.cell(row)}
                      </Link>
                    ) : (
                      column.cell(row)
                    )}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
        {totals !== undefined && columns.some((column) => column.footer) && (
          <tfoot className="sticky bottom-0 z-10">
            <tr>
              {columns.map((column) => (
                <td
                  key={column.header}
                  className={clsx(cellClass(column), 'border-t bg-raised font-semibold')}
                >
                  {column.footer?.(totals)}
                </td>
              ))}
            </tr>
          </tfoot>
        )}
      </table>
      {isWhole && after}
    </div>
  );
}

function HeaderCell<Row, Totals>({
  column,
  sort,
}: { column: Column<Row, Totals> } & Pick<DataTableProps<Row, Totals>, 'sort'>): ReactNode {
  const className = clsx(cellClass(column), 'border-b bg-raised text-xs font-medium text-muted');
  if (!sort || !column.sort)
    return (
      <th scope="col" className={className}>
        {column.header}
      </th>
    );

  const [up, down] = [column.sort, `-${column.sort}`];
  const direction = sort.value === up ? 'ascending' : sort.value === down ? 'descending' : undefined;
  const Arrow = direction === 'ascending' ? ArrowUp : ArrowDown;
  // Figures are usually wanted largest first, and names from A.
  const next = direction ? (direction === 'ascending' ? down : up) : column.numeric ? down : up;
  return (
    <th scope="col" aria-sort={direction} className={className}>
      <button
        type="button"
        onClick={() => sort.onChange(next)}
        className={clsx(
          'inline-flex h-7 items-center gap-1 rounded-sm -outline-offset-2 hover:text-ink',
          direction && 'text-ink',
          column.numeric && 'flex-row-reverse',
        )}
      >
        {column.header}
        <Arrow aria-hidden className={clsx('size-3', !direction && 'invisible')} />
      </button>
    </th>
  );
}

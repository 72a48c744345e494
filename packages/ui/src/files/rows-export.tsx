import {
  fileNameOf,
  MAX_PAGE_SIZE,
  Refusal,
  tableFromShown,
  whyTooLong,
  type Args,
  type Page,
  type RequestParts,
  type SheetFormat,
} from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { useMutation } from '@tanstack/react-query';
import { Download, FileSpreadsheet, FileText, type LucideIcon } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../basics/button';
import { useEnvironment, useToday } from '../data/environment';
import { asRefusal } from '../data/use-api';
import { Menu, MenuHeading, MenuItem, MenuSeparator } from '../overlays/menu';
import { exportedColumns, type ExportedColumn } from '../tables/columns';
import { useCellReader } from './use-cell-reader';
import { saveFile, useDownload, type FileRoute } from './use-download';

interface RowsExportProps<Row> {
  label: string;
  /** The filter, in words. */
  subtitle?: string;
  columns: readonly ExportedColumn<Row>[];
  /** Gives the first page for a null cursor. */
  readPage: (cursor: string | null, signal: AbortSignal) => Promise<Page<Row>>;
  /** A route that replies through `sendTable` with every field of the same rows. */
  full?: { route: FileRoute; args: RequestParts };
}

const FORMATS: [SheetFormat, string, LucideIcon][] = [
  ['xlsx', 'Excel', FileSpreadsheet],
  ['csv', 'CSV', FileText],
];

/** Pages through rows that are all loaded already. */
export const pagesOf =
  <Row,>(rows: readonly Row[]): RowsExportProps<Row>['readPage'] =>
  (cursor) => {
    const [start, total] = [Number(cursor), rows.length];
    const end = start + MAX_PAGE_SIZE;
    return Promise.resolve({ items: rows.slice(start, end), total, next: end < total ? String(end) : null });
  };

/** Saves all of a list's rows as its columns show them. It reads them as the list does, so it needs no permission of its own. */
export function RowsExport<Row>({
  label,
  subtitle,
  columns,
  readPage,
  full,
}: RowsExportProps<Row>): ReactNode {
  const { toast, writeSheet } = useEnvironment();
  const today = formatDate(useToday());
  const exported = exportedColumns(columns);
  const { portal, read } = useCellReader(exported);
  const [percent, setPercent] = useState(0);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  const nameOf = (format: SheetFormat): string => fileNameOf({ title: label, reference: today }, format);

  const save = useMutation({
    async mutationFn(format: SheetFormat) {
      const { signal } = (running.current = new AbortController());
      const rows: string[][] = [];
      let cursor: string | null = null;
      do {
        const page: Page<Row> = await readPage(cursor, signal);
        const why = whyTooLong(Math.max(page.total, rows.length), format);
        if (why) throw new Refusal(409, 'report/too-long', why);
        rows.push(...(await read(page.items)));
        signal.throwIfAborted();
        cursor = page.next;
        setPercent(cursor ? Math.floor((100 * rows.length) / page.total) : 0);
      } while (cursor);

      const shown = exported.map(({ header, numeric }, index) => ({
        header,
        numeric,
        texts: rows.map((row) => row[index] ?? ''),
      }));
      const table = { title: label, subtitle: subtitle || today, ...tableFromShown(shown) };
      saveFile(await writeSheet(table, format), nameOf(format));
    },
    onError(error) {
      setPercent(0);
      if (!running.current?.signal.aborted) toast(asRefusal(error).message, 'bad');
    },
  });

  return (
    <>
      <Menu
        trigger={
          <Button size="sm" variant="ghost" icon={Download} busy={save.isPending} title="Dışa aktar">
            <span className="max-xl:sr-only">Dışa aktar</span>
            {percent > 0 && <span className="tabular-nums">%{percent}</span>}
          </Button>
        }
      >
        <Heading>Listede görünen sütunlarla</Heading>
        {FORMATS.map(([format, name, icon]) => (
          <MenuItem key={format} icon={icon} onSelect={() => save.mutate(format)}>
            {name} indir
          </MenuItem>
        ))}
        {full && <FullItems {...full} nameOf={nameOf} />}
      </Menu>
      {portal}
    </>
  );
}

function Heading({ children }: { children: ReactNode }): ReactNode {
  return (
    <MenuHeading>
      <span className="text-xs text-muted">{children}</span>
    </MenuHeading>
  );
}

function FullItems({
  route,
  args,
  nameOf,
}: NonNullable<RowsExportProps<unknown>['full']> & { nameOf: (format: SheetFormat) => string }): ReactNode {
  const download = useDownload(route);
  const save = (format: SheetFormat): void =>
    download.mutate({
      args: { ...args, query: { ...args.query, format } } as Args<FileRoute>,
      name: nameOf(format),
    });
  return (
    <>
      <MenuSeparator />
      <Heading>Düzenleyip yeniden içe aktarmak için</Heading>
      {FORMATS.map(([format, name, icon]) => (
        <MenuItem key={format} icon={icon} onSelect={() => save(format)}>
          Tüm alanlarla {name}
        </MenuItem>
      ))}
    </>
  );
}

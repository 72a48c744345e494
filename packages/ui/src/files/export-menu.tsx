import { fileNameOf, PrintableTable, type Args, type TableFormat } from '@ta/contracts';
import { useMutation } from '@tanstack/react-query';
import { Download, FileSpreadsheet, FileText, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../basics/button';
import { useToast } from '../data/environment';
import { asRefusal, useApi } from '../data/use-api';
import { Menu, MenuItem } from '../overlays/menu';
import { PrintSheet } from './print-sheet';
import { useDownload, type FileRoute } from './use-download';

interface ExportMenuProps<R extends FileRoute> {
  /** A route that replies through `sendTable`. */
  route: R;
  /** All but the `format`. */
  args: Args<R>;
  /** The file's name, without an extension. */
  name: string;
  size?: 'sm' | 'md';
}

/** Prints a report or saves it as PDF, XLSX or CSV: all of it, however much the screen has loaded. */
export function ExportMenu<R extends FileRoute>({ route, args, name, size }: ExportMenuProps<R>): ReactNode {
  const api = useApi();
  const toast = useToast();
  const download = useDownload(route);
  const argsFor = (format: TableFormat): Args<R> => ({
    ...args,
    query: { ...(args as { query?: object }).query, format },
  });
  const print = useMutation({
    async mutationFn() {
      const text = await new Blob([await api(route, argsFor('json'))]).text();
      return PrintableTable.parse(JSON.parse(text));
    },
    onError: (error) => toast(asRefusal(error).message, 'bad'),
  });
  const save = (format: TableFormat): void =>
    download.mutate({ args: argsFor(format), name: fileNameOf({ title: name, reference: '' }, format) });

  return (
    <>
      <Menu
        trigger={
          <Button size={size} icon={Download} busy={download.isPending || print.isPending}>
            Yazdır / indir
          </Button>
        }
      >
        <MenuItem icon={Printer} onSelect={() => print.mutate()}>
          Yazdır
        </MenuItem>
        <MenuItem icon={FileText} onSelect={() => save('pdf')}>
          PDF indir
        </MenuItem>
        <MenuItem icon={FileSpreadsheet} onSelect={() => save('xlsx')}>
          Excel indir
        </MenuItem>
        <MenuItem icon={FileText} onSelect={() => save('csv')}>
          CSV indir
        </MenuItem>
      </Menu>
      {print.data && <PrintSheet table={print.data} onDone={print.reset} />}
    </>
  );
}

import { isDeepStrictEqual } from 'node:util';
import { readContents } from '../read-contents';
import { UnreadableFile, type ColumnKind, type Table } from '../table';
import { headerKey, matchHeaders } from './match-headers';
import type { Sheet, SheetRequest } from './sheet';

const SAMPLES = { count: 3, length: 60, searched: 500 };

function samplesOf(values: (string | null)[]): string[] {
  const distinct = new Set(values.slice(0, SAMPLES.searched).flatMap((value) => value ?? []));
  return [...distinct].slice(0, SAMPLES.count).map((value) => value.slice(0, SAMPLES.length));
}

/** Reads the sheet that was asked for, or else the one whose headers fit the fields best. */
export async function readSheet(request: SheetRequest): Promise<Sheet> {
  const { name, bytes, fields, maxRows, keepsAll } = request;
  const known = new Set(fields.flatMap(({ headers }) => headers.map(headerKey)));
  function match(headers: string[]): Record<string, string | null> {
    const earlier = request.remembered?.find((each) => isDeepStrictEqual(each.headers, headers));
    const isChosen = Object.keys(request.mapping ?? {}).length > 0;
    return matchHeaders(fields, headers, isChosen ? request.mapping : earlier?.mapping);
  }
  const mappingOf = ({ columns }: Table): Record<string, string | null> =>
    match(columns.map(({ header }) => header));
  const fitOf = (table: Table): number => Object.values(mappingOf(table)).filter(Boolean).length;

  function kindsOf(headers: string[]): ColumnKind[] {
    const mapping = match(headers);
    return headers.map((header) => fields.find(({ key }) => mapping[key] === header)?.kind ?? 'text');
  }

  const expected = { kindsOf, isHeader: (cell: string): boolean => known.has(headerKey(cell)) };
  const contents = await readContents(name, bytes, { expected, maxRows });
  const tables = contents.tables.filter((table) => table.name !== request.ignoredSheet);
  const table =
    tables.find((each) => each.name === request.sheet) ?? tables.toSorted((a, b) => fitOf(b) - fitOf(a))[0];
  if (!table) throw new UnreadableFile('Dosyada veri satırı bulunamadı.');

  const mapping = mappingOf(table);
  const read = new Set(Object.values(mapping));
  const sheets = tables.length > 1 ? tables.map((each) => each.name ?? '') : [];
  const onlyOne = `Dosyadaki ${sheets.length} sayfadan yalnızca "${table.name ?? ''}" okundu.`;
  return {
    layout: {
      sheets,
      sheet: table.name,
      columns: table.columns.map(({ header, values }) => ({ header, samples: samplesOf(values) })),
      mapping,
    },
    lines: table.lines,
    columns: table.columns.filter(({ header }) => keepsAll || read.has(header)),
    problems: table.problems.filter(({ header }) => header === null || read.has(header)),
    notes: [...(sheets.length > 0 ? [onlyOne] : []), ...table.notes],
    written: (keepsAll && table.written) || new Map<number, never>(),
  };
}

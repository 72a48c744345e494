import type { BusinessDate } from '@ta/domain';
import { readContents, type Table } from '@ta/table-reader';
import { examineTable } from './examine-table';
import { examineText } from './examine-text';
import type { Findings } from './findings';

/** A file, or a table that is already in memory. A table's headers give its columns their meanings, as a file's do. */
export type Source = { name: string; bytes: Uint8Array } | { name: string; table: Table };

export interface Examination {
  source: Source;
  today: BusinessDate;
}

export async function examine({ source, today }: Examination): Promise<Findings[]> {
  if ('table' in source) return examineTable(source.name, source.table, today);
  const { tables, text } = await readContents(source.name, source.bytes);
  if (tables.length === 0) return [examineText(source.name, text ?? '')];
  return tables.flatMap((table) =>
    examineTable(
      tables.length > 1 ? `${source.name} › ${table.name?.slice(0, 60) ?? ''}` : source.name,
      table,
      today,
    ),
  );
}

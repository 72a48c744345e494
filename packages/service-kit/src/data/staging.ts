import type { ClientSession, MongoClient } from 'mongodb';
import { sendWrites } from './bulk-write';
import { StagedTable } from './staged-table';
import type { Table } from './table';

/** What one commit has read, and has yet to send. A transaction that runs again starts a new one. */
export class Staging {
  private readonly tables = new Map<Table, StagedTable>();

  constructor(
    private readonly client: MongoClient,
    readonly session: ClientSession,
  ) {}

  /** A commit is one company's, so a table is always asked for with the same `companyId`. */
  of(table: Table, companyId: string | null): StagedTable {
    const staged = this.tables.get(table) ?? new StagedTable({ table, companyId, session: this.session });
    this.tables.set(table, staged);
    return staged;
  }

  flush(): Promise<void> {
    const writes = [...this.tables.values()].flatMap((table) => table.takeWrites());
    return sendWrites(this.client, this.session, writes);
  }
}

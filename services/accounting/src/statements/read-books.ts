import type { FileBytes, ReportTable, TableFormat } from '@ta/contracts';
import { sendTable, type Context, type Exchange, type Reader } from '@ta/service-kit';
import { freshenBooks } from '../postings/subscriptions';

/** Reads the books at one moment, with the caller's latest documents in them. */
export async function readBooks<T>(ctx: Context, read: (reader: Reader) => Promise<T>): Promise<T> {
  await freshenBooks(ctx);
  return ctx.report(read);
}

export async function sendBooksTable(
  ctx: Context,
  exchange: Exchange,
  format: TableFormat,
  read: (reader: Reader) => Promise<ReportTable>,
): Promise<FileBytes> {
  return sendTable(ctx, exchange, format, await readBooks(ctx, read));
}

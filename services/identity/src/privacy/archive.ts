import { PassThrough, type Readable } from 'node:stream';
import {
  companyDataApiOf,
  fileNameOf,
  MAX_ARCHIVES_PER_HOUR,
  SERVICE_NAMES,
  type ArchivePiece,
  type AuditRecord,
  type DataSubject,
  type FileBytes,
  type ServiceName,
} from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { sendStream, throttle, type Context, type Exchange } from '@ta/service-kit';
import type { ZipFile } from 'yazl';
import { readMeOf } from './read-me';

const FORMAT_VERSION = 1;

interface ArchiveRequest {
  title: string;
  about?: DataSubject;
  audit: AuditRecord;
}

/** The services of which the caller may have nothing. It fails if any is down, so no archive silently lacks one. */
export async function withheldServices(ctx: Context): Promise<ServiceName[]> {
  const replies = await Promise.all(
    SERVICE_NAMES.map((service) => ctx.call(companyDataApiOf(service).checkArchive, {})),
  );
  return SERVICE_NAMES.filter((_, index) => !replies[index]?.isAllowed);
}

async function* piecesFrom(
  ctx: Context,
  service: ServiceName,
  about?: DataSubject,
): AsyncGenerator<ArchivePiece> {
  const body = await ctx.runtime.peers.open(ctx.origin, companyDataApiOf(service).streamArchive, {
    body: { about },
  });
  // Not `readline`, which reads on however slowly its lines are taken.
  let started: Buffer[] = [];
  for await (let chunk of body as AsyncIterable<Buffer>) {
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n')) {
      const piece = JSON.parse(
        Buffer.concat([...started, chunk.subarray(0, end)]).toString(),
      ) as ArchivePiece | null;
      if (!piece) return;
      yield { ...piece, path: `${service}/${piece.path}` };
      [started, chunk] = [[], chunk.subarray(end + 1)];
    }
    started.push(chunk);
  }
  throw new Error(`The archive part of ${service} was cut short`);
}

/** Waits until the entry has taken the bytes, which makes the download's speed the speed of reading. */
function writeTo(entry: PassThrough, bytes: string | Buffer, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error);
    signal.addEventListener('abort', abort);
    entry.write(bytes, () => {
      signal.removeEventListener('abort', abort);
      resolve();
    });
  });
}

async function fill(
  ctx: Context,
  zip: ZipFile,
  { title, about }: ArchiveRequest,
  withheld: ServiceName[],
  signal: AbortSignal,
): Promise<void> {
  const createdAt = ctx.now();
  const records: Record<string, number> = {};
  let files = 0;
  let open: { path: string; entry: PassThrough } | undefined;

  for (const service of SERVICE_NAMES.filter((each) => !withheld.includes(each))) {
    for await (const piece of piecesFrom(ctx, service, about)) {
      if (open?.path !== piece.path) {
        open?.entry.end();
        open = { path: piece.path, entry: new PassThrough() };
        zip.addReadStream(open.entry, open.path, { compress: 'text' in piece });
      }
      if ('text' in piece) records[piece.path] = (records[piece.path] ?? 0) + piece.records;
      else files += 1;
      await writeTo(open.entry, 'text' in piece ? piece.text : Buffer.from(piece.base64, 'base64'), signal);
    }
  }
  open?.entry.end();
  const manifest = {
    format: FORMAT_VERSION,
    title,
    companyId: ctx.companyId,
    createdAt,
    withheld,
    records,
    files,
  };
  zip.addBuffer(Buffer.from(JSON.stringify(manifest, null, 2)), 'manifest.json');
  zip.addBuffer(Buffer.from(readMeOf(title, withheld, Boolean(about))), 'BENIOKU.txt');
  zip.end();
}

/** Streams every service's own part into one ZIP. A failure midway breaks the download, so no short file looks whole. */
export async function sendArchive(
  ctx: Context,
  exchange: Exchange,
  request: ArchiveRequest,
): Promise<FileBytes> {
  await throttle(ctx, { name: 'archive', key: ctx.companyId, max: MAX_ARCHIVES_PER_HOUR, windowMinutes: 60 });
  const withheld = await withheldServices(ctx);
  await ctx.write((tx) => Promise.resolve(tx.audit(request.audit)));

  const zip = new (await import('yazl')).ZipFile();
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- yazl types its stream as a bare interface
  const output = zip.outputStream as Readable;
  const closing = new AbortController();
  output.once('close', () => closing.abort());
  zip.on('error', (error: Error) => output.destroy(error));
  fill(ctx, zip, request, withheld, closing.signal).catch((error: unknown) => {
    if (!closing.signal.aborted) ctx.runtime.log.warn({ err: error }, 'An archive could not be finished');
    output.destroy(error as Error);
  });
  const name = fileNameOf({ title: request.title, reference: formatDate(ctx.today()) }, 'zip');
  return sendStream(exchange, name, output, 'application/zip');
}

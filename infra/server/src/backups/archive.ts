// A backup is one gzip stream: a signature, then frames of a marker byte and a BSON document.
// gzip's own checksum and length, with the closing note, show any damage or cut.
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { DataError } from '@ta/service-kit';
import { BSON } from 'mongodb';
import * as z from 'zod';

export const FORMAT = 1;
export const PARTIAL = '.partial';

const SIGNATURE = 'ticari-asistan backup ';
const HEADING_BYTES = SIGNATURE.length + 5;
const [NOTE, RECORD] = [0x4e, 0x52];
const FRAME_HEAD_BYTES = 5;
/** MongoDB's largest document, and some room. */
const MAX_FRAME_BYTES = 17 * 1024 * 1024;
const CHUNK_BYTES = 1024 * 1024;

const place = { service: z.string(), collection: z.string().regex(/^[\w.-]{1,120}$/) };

const Note = z.discriminatedUnion('type', [
  /** The records that follow belong to this collection. */
  z.object({ type: z.literal('collection'), ...place, indexes: z.array(z.looseObject({})) }),
  /** These records changed while the copy ran. Those that still exist follow, as they were at the snapshot. */
  z.object({ type: z.literal('correction'), ...place, ids: z.array(z.unknown()) }),
  z.object({ type: z.literal('end'), takenAt: z.date(), versions: z.record(z.string(), z.int()) }),
]);
export type Note = z.infer<typeof Note>;
export type Ending = Extract<Note, { type: 'end' }>;

/** A note, or a stored record's own BSON. */
export type Frame = Note | Buffer;

async function* encode(frames: AsyncIterable<Frame>): AsyncGenerator<Buffer> {
  let parts: Uint8Array[] = [Buffer.from(`${SIGNATURE}${String(FORMAT).padStart(4, '0')}\n`)];
  let size = 0;
  for await (const frame of frames) {
    const isRecord = Buffer.isBuffer(frame);
    const bytes = isRecord ? frame : BSON.serialize(frame);
    parts.push(Buffer.of(isRecord ? RECORD : NOTE), bytes);
    size += bytes.length;
    if (size < CHUNK_BYTES) continue;
    yield Buffer.concat(parts);
    [parts, size] = [[], 0];
  }
  yield Buffer.concat(parts);
}

/** The file appears under its name only once it is whole and on the disk. Only its owner may read it. */
export async function writeArchive(
  file: string,
  frames: AsyncIterable<Frame>,
  signal?: AbortSignal,
): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  const partial = `${file}.${randomUUID().slice(0, 8)}${PARTIAL}`;
  const output = createWriteStream('', { fd: await open(partial, 'wx', 0o600), flush: true });
  try {
    await pipeline(encode(frames), createGzip({ level: 3, chunkSize: CHUNK_BYTES }), output, { signal });
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
  const folder = await open(dirname(file));
  await folder.sync().finally(() => folder.close());
}

const damaged = (file: string): DataError =>
  new DataError(`The backup ${file} is damaged or cut short; use another copy or an earlier backup.`);
const foreign = (file: string): DataError => new DataError(`${file} is not a backup of Ticari Asistan.`);

function checkHeading(file: string, heading: string): void {
  if (!heading.startsWith(SIGNATURE)) throw foreign(file);
  const format = Number(heading.slice(SIGNATURE.length));
  if (format > FORMAT) {
    throw new DataError(
      `The backup ${file} has format ${format}, but this release knows only ${FORMAT}; restore it with a newer release.`,
    );
  }
  if (format !== FORMAT) throw damaged(file);
}

function decodeNote(file: string, bytes: Buffer): Note {
  try {
    return Note.parse(BSON.deserialize(bytes));
  } catch {
    throw damaged(file);
  }
}

/** Gives the frames in order. Damage may show only at the end, so nothing is sure until then. */
export async function* readArchive(file: string): AsyncGenerator<Frame> {
  let rest: Buffer = Buffer.alloc(0);
  let hasHeading = false;
  let previous: Frame | undefined;
  const hasEnded = (): boolean => !Buffer.isBuffer(previous) && previous?.type === 'end';

  for await (const chunk of unpack(file)) {
    rest = Buffer.concat([rest, chunk]);
    if (!hasHeading) {
      if (rest.length < HEADING_BYTES) continue;
      checkHeading(file, rest.toString('latin1', 0, HEADING_BYTES));
      [rest, hasHeading] = [rest.subarray(HEADING_BYTES), true];
    }
    while (rest.length >= FRAME_HEAD_BYTES) {
      const [marker, size] = [rest[0], rest.readInt32LE(1)];
      const isExpected = !hasEnded() && (marker === NOTE || (marker === RECORD && previous !== undefined));
      if (!isExpected || size < FRAME_HEAD_BYTES || size > MAX_FRAME_BYTES) throw damaged(file);
      if (rest.length <= size) break;
      const bytes = rest.subarray(1, 1 + size);
      rest = rest.subarray(1 + size);
      previous = marker === RECORD ? bytes : decodeNote(file, bytes);
      yield previous;
    }
  }
  if (!hasHeading) throw foreign(file);
  if (!hasEnded() || rest.length > 0) throw damaged(file);
}

async function* unpack(file: string): AsyncGenerator<Buffer> {
  const input = createReadStream(file, { highWaterMark: CHUNK_BYTES });
  const output = input.pipe(createGunzip({ chunkSize: CHUNK_BYTES }));
  input.on('error', (error) => output.destroy(error));
  try {
    yield* output as AsyncIterable<Buffer>;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (message === 'incorrect header check' && output.bytesWritten <= 2) throw foreign(file);
    if (code.startsWith('Z_')) throw damaged(file);
    throw new DataError(`The backup ${file} cannot be read (${message}).`);
  } finally {
    input.destroy();
  }
}

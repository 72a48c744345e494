import { randomBytes } from 'node:crypto';
import { IMAGE_TOO_LARGE, IMAGE_UNREADABLE, MAX_IMAGE_BYTES } from '@ta/contracts';
import type { Reader, Transaction } from '../context';
import type { Exchange } from '../http/handles';
import { invalidField } from '../http/refusals';
import { defineGlobalModel, field } from './model';

/** Reached by a random id, since an `<img>` cannot name a company. List it among the service's models. */
export const Images = defineGlobalModel('images', { type: field.text(), base64: field.text() });

// Raster formats only: an SVG can carry script.
const SIGNATURES: [type: string, firstBytesInHex: RegExp][] = [
  ['image/png', /^89504e470d0a1a0a/],
  ['image/jpeg', /^ffd8ff/],
  ['image/webp', /^52494646.{8}57454250/],
];

/** Stores an `ImageInput` and returns its id. `path` is the field that a refusal names. */
export async function storeImage(tx: Transaction, dataUrl: string, path: string): Promise<string> {
  const bytes = Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64');
  if (bytes.length > MAX_IMAGE_BYTES) throw invalidField(path, IMAGE_TOO_LARGE);
  const head = bytes.toString('hex', 0, 12);
  const [type] = SIGNATURES.find(([, signature]) => signature.test(head)) ?? [];
  if (!type) throw invalidField(path, IMAGE_UNREADABLE);

  const id = randomBytes(16).toString('hex');
  await tx.db(Images).insert({ _id: id, type, base64: bytes.toString('base64') });
  return id;
}

export async function deleteImage(tx: Transaction, id: string | null): Promise<void> {
  if (id) await tx.db(Images).delete({ _id: id });
}

/** The reply of a route that serves an image. With the gateway's `nosniff`, a browser takes it for nothing else. */
export async function sendImage(
  reader: Reader,
  id: string,
  { reply }: Exchange,
): Promise<Buffer<ArrayBuffer>> {
  const { type, base64 } = await reader.db(Images).get(id, 'Görsel');
  reply.type(type);
  return Buffer.from(base64, 'base64');
}

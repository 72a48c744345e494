import { Busboy } from '@fastify/busboy';
import { Refusal, type UploadedFile } from '@ta/contracts';

const LIMITS = { parts: 50, fieldSize: 64 * 1024 };

/** Not a Buffer, whose `toJSON` would list every byte; and not a copy, where the file came in one piece. */
function bytesOf(chunks: Buffer[]): UploadedFile['bytes'] {
  const { buffer, byteOffset, length } = chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks);
  return new Uint8Array(buffer as ArrayBuffer, byteOffset, length);
}

/** A form's fields by name: text as a string, and files always as a list. */
export function readMultipart(contentType: string, body: Buffer): Promise<object> {
  const fields = new Map<string, string>();
  const files = new Map<string, UploadedFile[]>();

  return new Promise<object>((resolve, reject) => {
    new Busboy({ headers: { 'content-type': contentType }, limits: LIMITS })
      .on('field', (field, value) => fields.set(field, value))
      .on('file', (field, stream, name: string | undefined) => {
        const chunks: Buffer[] = [];
        stream.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
        stream.on('end', () => {
          const file = { name: name ?? '', bytes: bytesOf(chunks) };
          files.set(field, [...(files.get(field) ?? []), file]);
        });
      })
      .on('partsLimit', reject)
      .on('error', reject)
      .on('finish', () => resolve(Object.fromEntries<unknown>([...fields, ...files])))
      .end(body);
  }).catch(() => {
    throw new Refusal(400, 'request/malformed', 'İstek gövdesi geçerli bir form (multipart) değil');
  });
}

import type { Readable } from 'node:stream';
import { FILE_CONTENT_TYPE, type FileBytes } from '@ta/contracts';
import type { Exchange } from '../http/handles';

/** It is always an attachment, so no browser runs it as a page of ours. */
function nameDownload({ reply }: Exchange, name: string, type: string): void {
  // RFC 8187: the header carries percent-encoded UTF-8 only, which also keeps the name from breaking out of it.
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  reply.type(type).header('content-disposition', `attachment; filename*=UTF-8''${encoded}`);
}

/** The reply of a download. */
export function sendFile(
  exchange: Exchange,
  name: string,
  bytes: Uint8Array,
  type = FILE_CONTENT_TYPE,
): FileBytes {
  nameDownload(exchange, name, type);
  return Buffer.from(bytes);
}

/** The same for a file that is made as it is sent. The caller still receives bytes, as the route says. */
export function sendStream(
  exchange: Exchange,
  name: string,
  stream: Readable,
  type = FILE_CONTENT_TYPE,
): FileBytes {
  nameDownload(exchange, name, type);
  return stream as unknown as FileBytes;
}

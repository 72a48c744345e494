import { FILE_CONTENT_TYPE, type FileBytes } from '@ta/contracts';
import type { Exchange } from '../http/handles';

/** The reply of a download. It is always an attachment, so no browser runs it as a page of ours. */
export function sendFile(
  { reply }: Exchange,
  name: string,
  bytes: Uint8Array,
  type = FILE_CONTENT_TYPE,
): FileBytes {
  // RFC 8187: the header carries percent-encoded UTF-8 only, which also keeps the name from breaking out of it.
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  reply.type(type).header('content-disposition', `attachment; filename*=UTF-8''${encoded}`);
  return Buffer.from(bytes);
}

import * as z from 'zod';
import { text, Timestamp } from './fields';

export const FILE_CONTENT_TYPE = 'application/octet-stream';
export const MAX_UPLOAD_BYTES = 10 * 1024 * 1024;
export const FORM_CONTENT_TYPE = 'multipart/form-data';
/** All the files of one form together. */
export const MAX_FORM_BYTES = 25 * 1024 * 1024;
export const MAX_ATTACHMENTS = 20;
export const UPLOAD_TOO_LARGE = 'Dosya en fazla 10 MB olabilir';

/** As a route's body or reply: a file's own bytes instead of JSON. */
export const FileBytes = z.custom<Uint8Array<ArrayBuffer>>(
  (value) => ArrayBuffer.isView(value),
  `Dosya, isteğin gövdesinde ${FILE_CONTENT_TYPE} olarak gönderilmelidir`,
);
export type FileBytes = z.infer<typeof FileBytes>;

export const UploadQuery = z.object({ name: text(200, 'Dosya adı gereklidir') });

/** One file of a `multipart` route. The route checks its size and type, to say so in its own words. */
export const UploadedFile = z
  .custom<{ name: string; bytes: FileBytes }>(
    (value) => ArrayBuffer.isView((value as { bytes?: unknown } | null)?.bytes),
    `Dosya, ${FORM_CONTENT_TYPE} ile gönderilmelidir`,
  )
  .refine(
    ({ name }) => UploadQuery.safeParse({ name }).success,
    'Dosya adı 1 ile 200 karakter arasında olmalıdır',
  )
  .meta({ type: 'string', format: 'binary' });
export type UploadedFile = z.infer<typeof UploadedFile>;

export const Attachment = z
  .object({
    id: z.string(),
    name: z.string(),
    size: z.int(),
    addedBy: z.string().nullable(),
    createdAt: Timestamp,
  })
  .meta({ id: 'Attachment' });
export type Attachment = z.infer<typeof Attachment>;

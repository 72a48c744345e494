import * as z from 'zod';

/** Logos and portraits. The picker scales a photo down to a fraction of this. */
export const MAX_IMAGE_BYTES = 512 * 1024;

export const IMAGE_TOO_LARGE = 'Görsel en fazla 512 KB olabilir';
export const IMAGE_UNREADABLE = 'Görsel PNG, JPEG ya da WebP biçiminde olmalıdır';

/** A small picture as a base64 `data:` URL. The server goes by its bytes, not by the type that it claims. */
export const ImageInput = z
  .string('Görsel gereklidir')
  .max(Math.ceil(MAX_IMAGE_BYTES / 3) * 4 + 100, { error: IMAGE_TOO_LARGE, abort: true })
  .regex(/^data:[\w/+.-]{0,60};base64,[A-Za-z0-9+/]+={0,2}$/, IMAGE_UNREADABLE);

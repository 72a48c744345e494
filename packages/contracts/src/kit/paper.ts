import * as z from 'zod';
import { EmailInput, optional, text } from './fields';

const Labelled = z.array(z.tuple([z.string(), z.string()]));
const Addressee = z.object({ name: z.string(), lines: z.array(z.string()) });

/** A QR code `size` modules wide, as an SVG path to be stroked one module thick. */
export const QrDrawing = z.object({ size: z.int(), path: z.string() });
export type QrDrawing = z.infer<typeof QrDrawing>;

/** A printed document as finished Turkish text. The PDF and the print screen both draw it, so they cannot disagree. */
export const Paper = z
  .object({
    title: z.string(),
    /** Its number, or what else tells it from others of its title. */
    reference: z.string(),
    /** Set on one that does not count: a draft, a cancelled document, sample data. */
    stamp: z.string().nullable(),
    qr: QrDrawing.optional(),
    issuer: Addressee,
    recipient: Addressee.extend({ label: z.string() }),
    facts: Labelled,
    /** The one that `grows` takes the spare width and wraps. */
    columns: z.array(
      z.object({ header: z.string(), numeric: z.boolean().optional(), grows: z.boolean().optional() }),
    ),
    rows: z.array(z.array(z.string())),
    /** The last is the bottom line. */
    totals: Labelled,
    notes: z.array(z.string()),
    footnote: z.string().nullable(),
  })
  .meta({ id: 'Paper' });
export type Paper = z.infer<typeof Paper>;

export const PaperMailInput = z.strictObject({
  to: EmailInput,
  replyTo: optional(EmailInput),
  message: optional(text(2000)),
});
export type PaperMailInput = z.infer<typeof PaperMailInput>;

export const fileNameOf = (
  { title, reference }: Pick<Paper, 'title' | 'reference'>,
  extension = 'pdf',
): string =>
  `${`${title} ${reference}`
    .replace(/[^\p{L}\p{N}.-]+/gu, ' ')
    .trim()
    .slice(0, 120)}.${extension}`;

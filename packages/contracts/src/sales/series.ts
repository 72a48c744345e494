import { SERIES_PREFIX } from '@ta/domain';
import * as z from 'zod';
import { allOf, anyOf } from '../kit/access';
import { text } from '../kit/fields';
import { QueryFlag } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { Direction, DocumentType, type DocumentKind } from './document-kinds';

const Year = z.coerce.number<number>().int().min(2000).max(2099);

/** e-Fatura is numbered apart from e-Arşiv, which stays in the kind's ordinary series. */
export interface SeriesKind extends DocumentKind {
  eInvoice?: boolean;
}

export function hasEInvoiceSeries({ type, direction }: DocumentKind): boolean {
  return type === (direction === 'sale' ? 'invoice' : 'return');
}

/** Where the numbering of one type and direction stands in one year. */
export const Series = z
  .object({
    type: DocumentType,
    direction: Direction,
    /** True of the series for parties registered for e-Fatura. */
    eInvoice: z.boolean().optional(),
    prefix: z.string(),
    year: z.int(),
    nextNumber: z.string(),
    /** How many documents have taken a number under this prefix in this year. */
    issued: z.int(),
    latestDate: z.string().nullable(),
    /** The last locked month, as `2026-11`, where a lock concerns this type. */
    lockedThrough: z.string().nullable(),
  })
  .meta({ id: 'Series' });
export type Series = z.infer<typeof Series>;

export const SeriesInput = z.strictObject({
  /** Invoices unless given. */
  type: DocumentType.optional(),
  /** The e-Fatura series of sales invoices or purchase returns. */
  eInvoice: z.boolean().optional(),
  prefix: text(20, 'Seri öneki gereklidir').regex(
    SERIES_PREFIX,
    'Seri öneki üç karakter olmalıdır: A-Z arası büyük harfler ya da rakamlar',
  ),
  /** For a company that moves in: the sequence number of its first invoice here. */
  startAt: z.int('Başlangıç numarası tam sayı olmalıdır').min(1).max(900_000_000).optional(),
  /** The year that `startAt` is for; this year unless given. */
  year: Year.optional(),
});
export type SeriesInput = z.infer<typeof SeriesInput>;

export const seriesApi = defineApi('sales', {
  listSeries: {
    method: 'GET',
    path: '/series',
    summary: 'The series of every type and direction, this year unless `year` is given',
    access: anyOf('sales:view', 'company:manage'),
    query: z.object({ year: Year.optional() }),
    reply: z.object({ items: z.array(Series) }),
  },
  getSeries: {
    method: 'GET',
    path: '/series/:direction',
    summary:
      'The prefix and next number of a series: of invoices and this year, unless `type` or `year` is given',
    access: anyOf('sales:view', 'company:manage'),
    params: z.object({ direction: Direction }),
    query: z.object({ type: DocumentType.optional(), eInvoice: QueryFlag.optional(), year: Year.optional() }),
    reply: Series,
  },
  changeSeries: {
    method: 'PUT',
    path: '/series/:direction',
    summary: 'Sets the prefix of later documents, and the starting number of a series not yet used',
    access: allOf('company:manage'),
    params: z.object({ direction: Direction }),
    body: SeriesInput,
    reply: Series,
  },
});

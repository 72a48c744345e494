import * as z from 'zod';
import type { PartyRole } from '../customers/parties';

/** Which side of trade a document is on. A sales return is a `sale`, and a return to a supplier a `purchase`. */
export const Direction = z.enum(['sale', 'purchase']);
export type Direction = z.infer<typeof Direction>;

/** What the other side must be to us. */
export const PARTY_ROLE_OF: Record<Direction, PartyRole> = { sale: 'customer', purchase: 'supplier' };

/** In the order of a chain. A purchase `delivery` is the goods receipt. */
export const DocumentType = z.enum(['quote', 'order', 'delivery', 'invoice', 'return']);
export type DocumentType = z.infer<typeof DocumentType>;

export interface DocumentKind {
  type: DocumentType;
  direction: Direction;
}

export const DOCUMENT_NAMES: Record<DocumentType, Record<Direction, string>> = {
  quote: { sale: 'Satış teklifi', purchase: 'Tedarikçi teklifi' },
  order: { sale: 'Satış siparişi', purchase: 'Satın alma siparişi' },
  delivery: { sale: 'Satış irsaliyesi', purchase: 'Alış irsaliyesi' },
  invoice: { sale: 'Satış faturası', purchase: 'Alış faturası' },
  return: { sale: 'Satış iadesi', purchase: 'Alış iadesi' },
};

/** What can be made from each type. Goods move on the first delivery note or invoice of a chain. */
export const NEXT_TYPES: Record<DocumentType, readonly DocumentType[]> = {
  quote: ['order', 'delivery', 'invoice'],
  order: ['delivery', 'invoice'],
  delivery: ['invoice'],
  invoice: ['return'],
  return: [],
};

/** Whether the other side wrote it. Then it can carry their number, and need not come in date order. */
export function isIncoming({ type, direction }: DocumentKind): boolean {
  return direction === 'sale' ? type === 'return' : type !== 'order' && type !== 'return';
}

/** Whether it can move stock or make a journal entry. */
export const isPosted = ({ type }: DocumentKind): boolean => type !== 'quote' && type !== 'order';

/** Only what the other side wrote can reach us after its month has been locked. */
export const takesPostingDate = (kind: DocumentKind): boolean => isPosted(kind) && isIncoming(kind);

/** Such a return takes its prices from the invoice. A sales return with none is typed like an invoice. */
export function isAgainstInvoice(document: {
  type: DocumentType;
  lines: readonly { source?: unknown }[];
}): boolean {
  return document.type === 'return' && document.lines.some(({ source }) => source);
}

/** The day that stock and the books take a document. */
export function postedOn(document: { date: string; postingDate?: string | null }): string {
  return document.postingDate ?? document.date;
}

/** Only a quote is `accepted` or `rejected`, and only an order `closed`. All but a draft have a number. */
export const DocumentStatus = z.enum(['draft', 'issued', 'accepted', 'rejected', 'closed', 'cancelled']);
export type DocumentStatus = z.infer<typeof DocumentStatus>;

/** How much of a document later ones have taken up: ordered, delivered, invoiced or returned, by its type. */
export const DocumentProgress = z.enum(['none', 'part', 'all']);
export type DocumentProgress = z.infer<typeof DocumentProgress>;

/** What can be done to a document next. Each has the route of the same name; `edit` is `replaceDocument`. */
export const DocumentAction = z.enum([
  'edit',
  'delete',
  'issue',
  'copy',
  'accept',
  'reject',
  'close',
  'cancel',
]);
export type DocumentAction = z.infer<typeof DocumentAction>;

/** Delivered goods must be invoiced within this many days (VUK 231/5). */
export const DAYS_TO_INVOICE = 7;

/** A date further ahead than this is taken for a slip, which would hold up its whole series. */
export const MAX_DAYS_AHEAD = 90;

import * as z from 'zod';
import { Decimal, TaxIdentity, Timestamp } from '../kit/fields';
import { ItemKind, Unit } from '../products/items';
import { InvoiceSums } from './document';
import { Direction } from './document-kinds';

export const INVOICE_NAMES: Record<Direction, string> = { sale: 'Satış faturası', purchase: 'Alış faturası' };

export const InvoiceStatus = z.enum(['draft', 'issued']);
export type InvoiceStatus = z.infer<typeof InvoiceStatus>;

export const InvoiceLine = z.object({
  productId: z.string(),
  code: z.string(),
  name: z.string(),
  kind: ItemKind,
  unit: Unit,
  quantity: Decimal,
  unitPrice: Decimal,
  discountRates: z.array(Decimal),
  vatRate: Decimal,
  withholdingCode: z.string().nullable(),
  exemptionCode: z.string().nullable(),
  /** After the line's own discounts, in the terms the price was typed in. */
  amount: Decimal,
  /** After its share of the document discount too, without KDV. Purchased goods enter stock at this. */
  net: Decimal,
  vat: Decimal,
  withheld: Decimal,
});
export type InvoiceLine = z.infer<typeof InvoiceLine>;

/** Superseded by `TradeDocument` and `documentsApi`, which cover every type of document. */
export const Invoice = z
  .object({
    id: z.string(),
    direction: Direction,
    status: InvoiceStatus,
    /** From the company's own series; a draft has none. */
    number: z.string().nullable(),
    supplierNumber: z.string().nullable(),
    date: z.string(),
    dueDate: z.string(),
    partyId: z.string(),
    party: TaxIdentity,
    company: TaxIdentity,
    pricesIncludeVat: z.boolean(),
    discount: Decimal,
    note: z.string().nullable(),
    lines: z.array(InvoiceLine),
    vatByRate: z.array(z.object({ rate: Decimal, net: Decimal, vat: Decimal })),
    totals: InvoiceSums,
    version: z.int(),
    createdAt: Timestamp,
  })
  .meta({ id: 'Invoice' });
export type Invoice = z.infer<typeof Invoice>;

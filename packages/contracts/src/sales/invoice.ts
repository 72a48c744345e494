import * as z from 'zod';
import type { PartyRole } from '../customers/parties';
import { Decimal, TaxIdentity, Timestamp } from '../kit/fields';
import { ItemKind, Unit } from '../products/items';

export const Direction = z.enum(['sale', 'purchase']);
export type Direction = z.infer<typeof Direction>;

export const INVOICE_NAMES: Record<Direction, string> = { sale: 'Satış faturası', purchase: 'Alış faturası' };

/** What the other side must be to us. */
export const PARTY_ROLE_OF: Record<Direction, PartyRole> = { sale: 'customer', purchase: 'supplier' };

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

export const InvoiceSums = z.object({ net: Decimal, vat: Decimal, withheld: Decimal, payable: Decimal });
export type InvoiceSums = z.infer<typeof InvoiceSums>;

export const InvoiceFigures = InvoiceSums.extend({ count: z.int() });
export type InvoiceFigures = z.infer<typeof InvoiceFigures>;

/** A sales or purchase invoice. It keeps the names and tax identities that it was issued with. */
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

import { EXEMPTION_CODES, WITHHOLDING_CODES } from '@ta/domain';
import * as z from 'zod';
import {
  DateInput,
  MoneyInput,
  optional,
  PercentInput,
  QuantityInput,
  text,
  UnitPriceInput,
  VersionInput,
} from '../kit/fields';
import { MAX_CHAINED_DISCOUNTS, MAX_DOCUMENT_LINES } from './document-input';
import { Direction } from './document-kinds';

const codeIn = (codes: readonly { code: string }[], message: string): z.ZodString =>
  text(10).refine((value) => codes.some(({ code }) => code === value), message);

export const InvoiceLineInput = z.strictObject({
  productId: text(100, 'Ürün ya da hizmet seçin'),
  quantity: QuantityInput,
  unitPrice: UnitPriceInput,
  /** The product's rate on the invoice's date, unless given. */
  vatRate: PercentInput.optional(),
  discountRates: z
    .array(PercentInput)
    .max(MAX_CHAINED_DISCOUNTS, `Bir satıra en fazla ${MAX_CHAINED_DISCOUNTS} iskonto uygulanabilir`)
    .optional(),
  withholdingCode: optional(codeIn(WITHHOLDING_CODES, 'Tevkifat kodu tanınmıyor')),
  exemptionCode: optional(codeIn(EXEMPTION_CODES, 'İstisna kodu tanınmıyor')),
});
export type InvoiceLineInput = z.infer<typeof InvoiceLineInput>;

/** What a user decides about an invoice. The server works out everything else. */
export const InvoiceContent = z.strictObject({
  direction: Direction,
  partyId: text(100, 'Cari seçin'),
  /** Today in the company's time zone, unless given. */
  date: DateInput.optional(),
  /** The date plus the party's payment term, unless given. */
  dueDate: optional(DateInput),
  /** The number on the supplier's own invoice; required of a purchase. */
  supplierNumber: optional(text(50)),
  pricesIncludeVat: z.boolean().optional(),
  /** An amount off the whole document, with KDV in it when the prices have it. */
  discount: optional(MoneyInput),
  note: optional(text(2000)),
  lines: z
    .array(InvoiceLineInput)
    .min(1, 'Faturada en az bir satır olmalıdır')
    .max(MAX_DOCUMENT_LINES, 'Bir faturada en fazla 1.000 satır olabilir'),
});
export type InvoiceContent = z.infer<typeof InvoiceContent>;

export const InvoiceInput = InvoiceContent.extend({ issue: z.boolean().optional() });
export type InvoiceInput = z.infer<typeof InvoiceInput>;

export const DraftReplacement = InvoiceContent.extend({ version: VersionInput });
export type DraftReplacement = z.infer<typeof DraftReplacement>;

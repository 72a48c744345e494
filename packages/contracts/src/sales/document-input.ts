import { EXEMPTION_CODES, EXPENSE_ACCOUNTS, WITHHOLDING_CODES } from '@ta/domain';
import * as z from 'zod';
import {
  DateInput,
  Id,
  MoneyInput,
  optional,
  PercentInput,
  PositiveMoneyInput,
  QuantityInput,
  text,
  UnitPriceInput,
  VersionInput,
} from '../kit/fields';
import { Unit } from '../products/items';
import { CounterPaymentMethod, Currency } from './document';
import { Direction, DocumentType } from './document-kinds';
import { EDocumentDetails } from './e-document-input';
import { FREIGHT_ACCOUNT, FreightBasis, MAX_FREIGHT_DOCUMENTS } from './freight';

export const MAX_DOCUMENT_LINES = 1000;
export const MAX_CHAINED_DISCOUNTS = 5;
/** How many earlier documents one document's lines can come from. */
export const MAX_SOURCE_DOCUMENTS = 100;

export const SUPPLIER_NUMBER_REQUIRED = 'Tedarikçinin fatura numarası gereklidir';

const codeIn = (codes: readonly { code: string }[], message: string): z.ZodString =>
  text(10).refine((value) => codes.some(({ code }) => code === value), message);

/**
 * A line needs a product and a price, or an account, a description and a price, or a `source`.
 * With a `source`, whatever is left out is as on the source line, and the product cannot differ.
 * A return's line with a `source` reads only its quantity and unit: its amounts are a share of the invoice's.
 * Only a sales return can do without, and then none of its lines has one.
 */
export const DocumentLineInput = z.strictObject({
  /** A line of an issued document of the same party, direction and currency. */
  source: z.strictObject({ documentId: Id, line: z.int().min(0) }).nullish(),
  productId: optional(text(100)),
  /** Makes it an expense line, which only a purchase invoice can have. `FREIGHT_ACCOUNT` adds it to the cost of goods. */
  account: optional(codeIn([...EXPENSE_ACCOUNTS, { code: FREIGHT_ACCOUNT }], 'Gider hesabı tanınmıyor')),
  /** What an expense is for. */
  description: optional(text(200)),
  quantity: QuantityInput,
  /** The product's own unit unless given. */
  unit: Unit.optional(),
  /** How many of the product's own unit one `unit` holds. As in the product's `otherUnits` unless given. */
  unitFactor: QuantityInput.optional(),
  /** For one `unit`, in the document's currency. */
  unitPrice: UnitPriceInput.optional(),
  /** The product's rate on the document's date unless given; the general rate on an expense. */
  vatRate: PercentInput.optional(),
  discountRates: z
    .array(PercentInput)
    .max(MAX_CHAINED_DISCOUNTS, `Bir satıra en fazla ${MAX_CHAINED_DISCOUNTS} iskonto uygulanabilir`)
    .optional(),
  withholdingCode: optional(codeIn(WITHHOLDING_CODES, 'Tevkifat kodu tanınmıyor')),
  exemptionCode: optional(codeIn(EXEMPTION_CODES, 'İstisna kodu tanınmıyor')),
  /** On a sales return with no invoice: the lira cost of one of the product's own unit. Required if none is known. */
  unitCost: optional(UnitPriceInput),
});
export type DocumentLineInput = z.infer<typeof DocumentLineInput>;

/** What a user decides about a document. The server works out everything else. */
export const DocumentContent = z.strictObject({
  type: DocumentType,
  direction: Direction,
  partyId: text(100, 'Cari seçin'),
  /** Today in the company's time zone, unless given. Never before a source document's date. */
  date: DateInput.optional(),
  /** Wherever `takesPostingDate`: the later day that stock and the books take it, as when its own month is locked. */
  postingDate: optional(DateInput),
  /** Unless given: the date plus the payment term on an invoice, plus 15 days on a quote, else the date. */
  dueDate: optional(DateInput),
  /** The other side's own number. Required of a purchase invoice, and allowed wherever `isIncoming`. */
  supplierNumber: optional(text(50)),
  /** Where its goods move. Unless given, a return's go back the way they came, and others use the default. */
  warehouseId: optional(text(100)),
  /** Goods receipts and purchase invoices to spread the freight lines over, besides this invoice's own goods. */
  freightFor: z
    .array(Id)
    .max(MAX_FREIGHT_DOCUMENTS, `Nakliye en fazla ${MAX_FREIGHT_DOCUMENTS} belgeye dağıtılabilir`)
    .optional(),
  /** By value unless given. */
  freightBasis: FreightBasis.optional(),
  /** That of the source documents, or lira, unless given. */
  currency: Currency.optional(),
  /** Lira for one unit; required in any other currency. A return always takes its invoice's. */
  exchangeRate: optional(UnitPriceInput.refine((rate) => /[1-9]/.test(rate), 'Kur sıfırdan büyük olmalıdır')),
  /** As on the source documents, or false, unless given. */
  pricesIncludeVat: z.boolean().optional(),
  /** An amount off the whole document, with KDV in it when the prices have it. A return works out its own. */
  discount: optional(MoneyInput),
  note: optional(text(2000)),
  /** The project that it counts towards; the source document's unless given. A return always takes its invoice's. */
  projectId: optional(Id),
  lines: z
    .array(DocumentLineInput)
    .min(1, 'Belgede en az bir satır olmalıdır')
    .max(MAX_DOCUMENT_LINES, 'Bir belgede en fazla 1.000 satır olabilir'),
});
export type DocumentContent = z.infer<typeof DocumentContent>;

/** What is decided at the moment of issue. A draft keeps none of it. */
export const IssueOptions = z.strictObject({
  /** On an invoice or a return, in its currency. Needs `MAY_PAY_WHILE_ISSUING`. */
  payment: z
    .strictObject({ method: CounterPaymentMethod, accountId: optional(Id), amount: PositiveMoneyInput })
    .nullish(),
  /** The reason for going on after a `CREDIT_LIMIT_EXCEEDED` refusal. Needs `MAY_OVERRIDE_CREDIT_LIMIT`. */
  creditOverride: optional(text(300)),
  /** Wherever `isEDocumentKind`. With e-İrsaliye on, a delivery note needs its `shipment`. */
  eDocument: EDocumentDetails.nullish(),
});
export type IssueOptions = z.infer<typeof IssueOptions>;

export const DocumentInput = DocumentContent.extend({ issue: z.boolean().optional(), ...IssueOptions.shape });
export type DocumentInput = z.infer<typeof DocumentInput>;

/** A draft's `type` and `direction` stay as they were. */
export const DocumentReplacement = DocumentContent.extend({ version: VersionInput });
export type DocumentReplacement = z.infer<typeof DocumentReplacement>;

export const CancellationInput = z.strictObject({
  reason: text(300, 'İptal nedeni gereklidir'),
  /** Today unless given, or the document's own date if that is later. */
  date: DateInput.optional(),
});
export type CancellationInput = z.infer<typeof CancellationInput>;

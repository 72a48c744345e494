import { CURRENCY_CODES } from '@ta/domain';
import * as z from 'zod';
import { Decimal, TaxIdentity, Timestamp } from '../kit/fields';
import { Unit } from '../products/items';
import { StockClass } from '../products/stock-class';
import { FreightBasis } from './freight';
import { Direction, DocumentAction, DocumentProgress, DocumentStatus, DocumentType } from './document-kinds';

export const Currency = z.enum(CURRENCY_CODES, 'Para birimi tanınmıyor');
export type Currency = z.infer<typeof Currency>;

/** Names a line by its position, from 0. An issued document's lines never change. */
export const LineRef = z.object({ documentId: z.string(), line: z.int() });
export type LineRef = z.infer<typeof LineRef>;

/** `payable` is net + KDV − withheld. Never negative: a return's figures are positive too. */
export const InvoiceSums = z.object({ net: Decimal, vat: Decimal, withheld: Decimal, payable: Decimal });
export type InvoiceSums = z.infer<typeof InvoiceSums>;

export const InvoiceFigures = InvoiceSums.extend({ count: z.int() });
export type InvoiceFigures = z.infer<typeof InvoiceFigures>;

export const DocumentLine = z.object({
  /** An `expense` has an account in place of a product. Only `goods` have stock. */
  kind: z.enum(['goods', 'service', 'expense']),
  /** Null on an expense line. */
  productId: z.string().nullable(),
  /** Of goods; merchandise where it is missing. */
  stockClass: StockClass.optional(),
  /** The ledger account of an expense line, one of `EXPENSE_ACCOUNTS` or `FREIGHT_ACCOUNT`; otherwise null. */
  account: z.string().nullable(),
  /** The product's code; empty on an expense line. */
  code: z.string(),
  /** The product's name, or the expense's description. */
  name: z.string(),
  /** The line of an earlier document that this one continues, or returns. */
  source: LineRef.nullable(),
  /** The unit that `quantity` and `unitPrice` are in, such as koli. */
  unit: Unit,
  quantity: Decimal,
  /** The product's own unit, in which stock and remainders are counted. */
  baseUnit: Unit,
  /** How many base units one `unit` holds; 1 when they are the same. */
  unitFactor: Decimal,
  /** `quantity` × `unitFactor`. */
  baseQuantity: Decimal,
  /** In the document's currency, as are the four amounts below. */
  unitPrice: Decimal,
  discountRates: z.array(Decimal),
  vatRate: Decimal,
  withholdingCode: z.string().nullable(),
  exemptionCode: z.string().nullable(),
  /** After the line's own discounts, in the terms the price was typed in. */
  amount: Decimal,
  /** After its share of the document discount too, without KDV. */
  net: Decimal,
  vat: Decimal,
  withheld: Decimal,
  /** What the books take. The lines add up exactly to the document's `inLira`. */
  inLira: z.object({ net: Decimal, vat: Decimal, withheld: Decimal }),
  /**
   * Set only on a purchase invoice's goods that a receipt (`source`) has already brought in: the lira value
   * that this quantity entered stock at. A receipt's invoices add up exactly to its value. It differs from
   * `inLira.net` when the price or the exchange rate has changed since.
   */
  receivedValue: Decimal.nullable(),
  /** On a sales return with no invoice: the lira cost of one `baseUnit`, if it was stated. */
  unitCost: Decimal.optional(),
});
export type DocumentLine = z.infer<typeof DocumentLine>;

export const CounterPaymentMethod = z.enum(
  ['cash', 'bank', 'pos'],
  'Ödeme şekli nakit, banka ya da POS olmalıdır',
);

/**
 * Money that changed hands as an invoice or a return was issued, on its date. It comes in for a sales
 * invoice or a purchase return, and otherwise goes out. It is never more than the amount payable.
 */
export const CounterPayment = z.object({
  method: CounterPaymentMethod,
  /** A money account of that kind; its default unless given. */
  accountId: z.string().optional(),
  /** In the document's currency. */
  amount: Decimal,
  /** At the document's rate; exactly `inLira.payable` when it pays everything. */
  inLira: Decimal,
});
export type CounterPayment = z.infer<typeof CounterPayment>;

/** `date` is when the reversal takes effect in stock and in the books; never before the document's date. */
export const Cancellation = z.object({ date: z.string(), reason: z.string() });
export type Cancellation = z.infer<typeof Cancellation>;

/** How a purchase invoice's freight lines are added to the cost of goods. */
export const FreightSpread = z.object({
  basis: FreightBasis,
  /** The purchases that it is spread over, besides the invoice's own goods. */
  documents: z.array(z.object({ id: z.string(), number: z.string(), partyName: z.string() })),
  /** In lira, adding up exactly to the freight lines' net. `receivedOn` is the line that brought the goods in. */
  shares: z.array(z.object({ receivedOn: LineRef, name: z.string(), amount: Decimal })),
});
export type FreightSpread = z.infer<typeof FreightSpread>;

/** Any trade document. It keeps the names and tax identities that it was issued with. */
export const TradeDocument = z
  .object({
    id: z.string(),
    type: DocumentType,
    direction: Direction,
    status: DocumentStatus,
    progress: DocumentProgress,
    /** From the company's own series; a draft has none, and a cancelled document keeps it. */
    number: z.string().nullable(),
    /** The other side's own number, on a document that `isIncoming`. */
    supplierNumber: z.string().nullable(),
    date: z.string(),
    /** When stock and the books take it, if that is after its `date`. */
    postingDate: z.string().nullable(),
    /** When an invoice or a return is due, a quote expires or an order is to be delivered. A delivery's own date. */
    dueDate: z.string(),
    /** The last day to invoice an issued delivery note, while any of it is not invoiced; otherwise null. */
    invoiceBy: z.string().nullable(),
    partyId: z.string(),
    party: TaxIdentity,
    company: TaxIdentity,
    /** Where its goods move. Null if it moves none. */
    warehouse: z.object({ id: z.string(), name: z.string() }).nullable(),
    currency: Currency,
    /** Lira for one unit of the currency; 1.00 for lira. */
    exchangeRate: Decimal,
    pricesIncludeVat: z.boolean(),
    /** The amount off the whole document. */
    discount: Decimal,
    note: z.string().nullable(),
    projectId: z.string().nullish(),
    lines: z.array(DocumentLine),
    freight: FreightSpread.nullable(),
    /** Highest rate first. */
    vatByRate: z.array(
      z.object({
        rate: Decimal,
        net: Decimal,
        vat: Decimal,
        inLira: z.object({ net: Decimal, vat: Decimal }),
      }),
    ),
    /** In the document's currency. */
    totals: InvoiceSums,
    /** The same in lira; equal to `totals` on a lira document. */
    inLira: InvoiceSums,
    payment: CounterPayment.nullable(),
    /** Why it was issued above the customer's credit limit, if it was. */
    creditOverride: z.string().nullable(),
    cancellation: Cancellation.nullable(),
    /**
     * The uploaded e-invoice that it was made from, with the amount that the file states. `ownNumber` is set
     * where the company itself issued it elsewhere: that is its number here too, and it is not ours to send.
     */
    imported: z
      .object({ inboxId: z.string(), ettn: z.string(), ownNumber: z.string().nullable(), payable: Decimal })
      .optional(),
    version: z.int(),
    createdAt: Timestamp,
  })
  .meta({ id: 'TradeDocument' });
export type TradeDocument = z.infer<typeof TradeDocument>;

/** A document in a list or a chain. */
export const DocumentRow = TradeDocument.omit({
  lines: true,
  freight: true,
  vatByRate: true,
  company: true,
  note: true,
}).meta({ id: 'DocumentRow' });
export type DocumentRow = z.infer<typeof DocumentRow>;

/** What has become of one line, in its `baseUnit`. Drafts and cancelled documents do not count. */
export const LineProgress = z.object({
  /** Handed over by this or later documents, on a delivery note or directly on an invoice. */
  delivered: Decimal,
  invoiced: Decimal,
  returned: Decimal,
  /** What the next document can still take: to order, to deliver, to invoice or to return, by this one's type. */
  remaining: Decimal,
});
export type LineProgress = z.infer<typeof LineProgress>;

/** A document with all that its page shows. Accounting has its payments and its journal entry. */
export const DocumentDetail = TradeDocument.extend({
  /** One for each line, in the same order. */
  lineProgress: z.array(LineProgress),
  /** The documents it was made from, itself, and those made from it, drafts included; by type, then date. */
  chain: z.array(DocumentRow),
  /** Its latest 200 audit records, oldest first. `actor` is a name, or null for the system. */
  history: z.array(
    z.object({ at: Timestamp, actor: z.string().nullable(), action: z.string(), summary: z.string() }),
  ),
  /** What its state and the caller's permissions allow now. */
  actions: z.array(DocumentAction),
  /** The types that the caller can make from it now, through `convertDocument`. */
  nextTypes: z.array(DocumentType),
}).meta({ id: 'DocumentDetail' });
export type DocumentDetail = z.infer<typeof DocumentDetail>;

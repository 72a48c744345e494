import * as z from 'zod';
import { defineEvent } from '../kit/events';
import { Decimal } from '../kit/fields';
import { SourceDocument } from '../products/stock';
import { Cancellation, LineRef, TradeDocument } from './document';
import { DocumentProgress, DocumentStatus } from './document-kinds';

/**
 * One stock move that an event causes. Goods move once, so an invoice line that comes from a delivery note
 * has none, nor does a service or an expense.
 *
 * | Event                                 | `flow` | Moves at                      | `value` | `undoes` |
 * | ------------------------------------- | ------ | ----------------------------- | ------- | -------- |
 * | Purchase receipt or invoice           | in     | `value`                       | set     | null     |
 * | Sales delivery or invoice             | out    | the moving average            | null    | null     |
 * | Sales return, or a cancelled sale     | in     | the cost of the move undone   | null    | set      |
 * | Purchase return                       | out    | the moving average            | set     | set      |
 * | A cancelled purchase                  | out    | the cost of the move undone   | set     | set      |
 * | A cancelled sales return              | out    | the cost of the move undone   | null    | set      |
 * | A cancelled purchase return           | in     | the cost of the move undone   | set     | set      |
 */
export const GoodsMove = z.object({
  /** The position of its line in this document. Keep it with the move: a later `undoes` names it. */
  line: z.int(),
  productId: z.string(),
  flow: z.enum(['in', 'out']),
  /** If missing: for goods going out, where they were held; else where the move undone was made, or the default. */
  warehouseId: z.string().nullish(),
  /**
   * On a sales return with no invoice (`in`, with neither `value` nor `undoes`): what the whole line cost, in lira.
   * If missing, the goods come in at the day's average, or else at the last known cost.
   */
  cost: Decimal.nullish(),
  /** In the product's own unit; always positive. */
  quantity: Decimal,
  /**
   * On the purchase side, the line's `inLira.net`: what the supplier charges or credits for these goods.
   * Where they move at another value, the rest is a cost difference. Null on the sales side.
   */
  value: Decimal.nullable(),
  /**
   * The earlier move that this one takes back. For a return it is on the invoice, or on the delivery note
   * that the invoice came from. For a cancellation it is this same document's line.
   */
  undoes: LineRef.extend({
    /** The whole quantity of that move. */
    quantity: Decimal,
    /** How much of it returns that still stand had taken back before, so that the last can take what is left. */
    undoneBefore: Decimal,
  }).nullable(),
});
export type GoodsMove = z.infer<typeof GoodsMove>;

/**
 * A share of freight or a like charge, added to the value of goods already received or received by this document.
 * Accounting books the charge to 381, and products moves each share from there to stock as `stock.revalued`.
 */
export const LandedCost = z.object({
  /** The line that brought the goods in: on the goods receipt if there was one, else on the invoice. */
  receivedOn: LineRef,
  /** In lira and positive, on a cancellation too. */
  amount: Decimal,
});
export type LandedCost = z.infer<typeof LandedCost>;

/** The whole document, with what follows from it for stock and the books. Book the `inLira` figures. */
export const DocumentEffects = TradeDocument.extend({
  number: z.string(),
  /** How stock moves and journal entries name it. Null for quotes and orders, which cause neither. */
  source: SourceDocument.nullable(),
  /** The date of those moves and entries: the document's posting date, or the cancellation's date. Never in a locked month. */
  effectiveDate: z.string(),
  /** In line order. All flow the same way. */
  goods: z.array(GoodsMove),
  /** A cancellation repeats the list as it was issued. */
  landedCosts: z.array(LandedCost).optional(),
  /** The hold that the goods were set aside under, whenever they flow out. This event ends it. */
  attemptId: z.string().nullable(),
});
export type DocumentEffects = z.infer<typeof DocumentEffects>;

/**
 * A document of any type took its number. Products makes the moves in `goods`. Accounting posts:
 * - an invoice or a return from its lines, and its `payment` if it has one, settling this document first;
 * - a goods receipt as the sum of its `goods` values, received but not invoiced, which each later invoice
 *   line clears by its `receivedValue`;
 * - nothing for a sales delivery note, whose cost products announces, nor for a quote or an order.
 *
 * A return is against one invoice, which every line's `source` names, or is a sales return with none.
 */
export const DocumentIssued = defineEvent('sales', 'document.issued', DocumentEffects);

/**
 * A document was cancelled, and nothing that stands depends on it. Lines and totals are as they were issued,
 * so accounting posts the same entry with its sides swapped, on `effectiveDate`. `goods` already flow the
 * other way, and `source.cancellation` is set. Payments stay, as the party's credit; `payment` here is only
 * the record of the one taken at issue.
 */
export const DocumentCancelled = defineEvent(
  'sales',
  'document.cancelled',
  DocumentEffects.extend({ cancellation: Cancellation }),
);

/** An issued document was accepted, rejected or closed, or a later document changed how much of it is taken up. */
export const DocumentProgressed = defineEvent(
  'sales',
  'document.progressed',
  z.object({ id: z.string(), status: DocumentStatus, progress: DocumentProgress }),
);

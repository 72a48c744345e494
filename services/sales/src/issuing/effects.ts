import {
  isPosted,
  postedOn,
  type DocumentEffects,
  type DocumentLine,
  type GoodsMove,
  type LineRef,
} from '@ta/contracts';
import { extend, money, quantity, unitPrice, type Quantity } from '@ta/domain';
import { baseQuantityOf, keyOf, type Lineage } from '../chain/lineage';
import type { DocumentFacts } from '../documents/document.model';
import { presentDocument } from '../documents/present';

/** The delivery note's line that has already moved an invoice line's goods, if there is one. */
export function deliveryOf({ source }: DocumentLine, lineage: Lineage): LineRef | null {
  return source && lineage.find(source.documentId)?.type === 'delivery' ? source : null;
}

/** The stock moves that issuing a document causes. */
export function goodsOf(document: DocumentFacts, lineage: Lineage): GoodsMove[] {
  if (!isPosted(document)) return [];
  const isPurchase = document.direction === 'purchase';
  const isReturn = document.type === 'return';
  const undoneHere = new Map<string, Quantity>();

  function undo(invoiceLine: LineRef, count: Quantity): GoodsMove['undoes'] {
    const moved = deliveryOf(lineage.getLine(invoiceLine), lineage) ?? invoiceLine;
    const before = undoneHere.get(keyOf(moved)) ?? lineage.outcomeOf(moved).returned;
    undoneHere.set(keyOf(moved), before + count);
    return { ...moved, quantity: lineage.getLine(moved).baseQuantity, undoneBefore: quantity.format(before) };
  }

  return document.lines.flatMap((line, index): GoodsMove[] => {
    if (line.kind !== 'goods' || !line.productId || deliveryOf(line, lineage)) return [];
    return [
      {
        line: index,
        productId: line.productId,
        flow: isPurchase === isReturn ? 'out' : 'in',
        warehouseId: document.warehouse?.id,
        ...(line.unitCost && {
          cost: money.format(extend(baseQuantityOf(line), unitPrice.parse(line.unitCost), [])),
        }),
        quantity: line.baseQuantity,
        value: isPurchase ? line.inLira.net : null,
        undoes: isReturn && line.source ? undo(line.source, baseQuantityOf(line)) : null,
      },
    ];
  });
}

/** The stock moves that cancelling it causes. */
export function reversedGoodsOf(document: DocumentFacts, lineage: Lineage): GoodsMove[] {
  return goodsOf(document, lineage).map(({ cost, ...move }) => ({
    ...move,
    flow: move.flow === 'in' ? 'out' : 'in',
    undoes: { documentId: document._id, line: move.line, quantity: move.quantity, undoneBefore: '0' },
  }));
}

/** What is announced of a document that has just been issued or cancelled. */
export function effectsOf(
  document: DocumentFacts,
  goods: GoodsMove[],
  attemptId: string | null,
): DocumentEffects {
  const { _id: id, type, direction, number, cancellation } = document;
  if (!number) throw new Error(`Draft ${id} has no effects`);
  return {
    ...presentDocument(document),
    number,
    source:
      type === 'quote' || type === 'order'
        ? null
        : { type: `${direction}-${type}`, id, number, ...(cancellation && { cancellation: true }) },
    effectiveDate: cancellation?.date ?? postedOn(document),
    goods,
    landedCosts: document.freight?.shares,
    attemptId,
  };
}

import type { DocumentLine, LineRef } from '@ta/contracts';
import {
  money,
  portionOf,
  sumBy,
  taxedPortionOf,
  type Money,
  type Quantity,
  type TaxedAmounts,
} from '@ta/domain';
import { parseAmounts, sumsOf, type ValuedLine } from '../documents/pricing';
import type { ReadLine } from '../documents/read-lines';
import { keyOf, type Lineage } from './lineage';

/** Hands each source line's earlier takers in this same document to the next, since they share what is left. */
function shareInTurn<T>(
  lines: readonly ReadLine[],
  lineage: Lineage,
  take: (line: ReadLine, source: LineRef, left: Quantity, before: readonly T[]) => T,
): (T | null)[] {
  const turns = new Map<string, { left: Quantity; before: T[] }>();
  return lines.map((line) => {
    if (!line.source) return null;
    const turn = turns.get(keyOf(line.source)) ?? { left: lineage.untakenOf(line.source), before: [] };
    turns.set(keyOf(line.source), turn);
    const taken = take(line, line.source, turn.left, turn.before);
    turn.left -= line.baseQuantity;
    turn.before.push(taken);
    return taken;
  });
}

function less(whole: TaxedAmounts, parts: readonly TaxedAmounts[]): TaxedAmounts {
  const { net, vat, withheld } = sumsOf(parts);
  return { net: whole.net - net, vat: whole.vat - vat, withheld: whole.withheld - withheld };
}

type Amounts = Pick<ValuedLine, 'amount' | 'net' | 'vat' | 'withheld' | 'inLira'>;

function amountsOf(line: DocumentLine): Amounts {
  return { ...parseAmounts(line), amount: money.parse(line.amount), inLira: parseAmounts(line.inLira) };
}

/** A return's amounts are its share of what is left of the invoice's, so all of its returns undo it exactly. */
export function priceReturn(lines: readonly ReadLine[], lineage: Lineage): ValuedLine[] {
  const valued = shareInTurn<ValuedLine>(lines, lineage, (line, source, left, before) => {
    const { pricesIncludeVat } = lineage.get(source.documentId);
    const sold = amountsOf(lineage.getLine(source));
    const returned = [...lineage.takenFrom(source).map(amountsOf), ...before];
    const shareOf = (whole: TaxedAmounts, parts: TaxedAmounts[]): TaxedAmounts =>
      taxedPortionOf(less(whole, parts), line.baseQuantity, left, pricesIncludeVat);
    return {
      ...line,
      ...shareOf(sold, returned),
      amount: portionOf(sold.amount - sumBy(returned, (part) => part.amount), line.baseQuantity, left),
      inLira: shareOf(
        sold.inLira,
        returned.map((part) => part.inLira),
      ),
    };
  });
  return valued.filter((line) => line !== null);
}

/** For each line that invoices received goods, its share of the value that they entered stock at. */
export function receivedValuesOf(lines: readonly ReadLine[], lineage: Lineage): (Money | null)[] {
  return shareInTurn<Money | null>(lines, lineage, (line, source, left, before) => {
    const { type, direction } = lineage.get(source.documentId);
    if (type !== 'delivery' || direction !== 'purchase' || line.kind !== 'goods') return null;
    const cleared =
      sumBy(lineage.takenFrom(source), (taker) => money.parse(taker.receivedValue ?? '0')) +
      sumBy(before, (value) => value ?? 0n);
    return portionOf(money.parse(lineage.getLine(source).inLira.net) - cleared, line.baseQuantity, left);
  });
}

import { StockAdjusted, StockCosted, type AdjustmentReason } from '@ta/contracts';
import { money, quantity, type Money, type Quantity } from '@ta/domain';
import type { Transaction } from '@ta/service-kit';
import type { MoveRecord } from './move.model';

interface Change {
  productId: string;
  /** Null for trade. */
  reason: AdjustmentReason | null;
  amount: Money;
  moved: Quantity;
}

interface DocumentChanges extends Pick<MoveRecord, 'date' | 'source'> {
  changes: Map<string, Change>;
}

/** What production adds to its components' cost. */
export interface Conversion {
  labour: Money;
  overhead: Money;
}

/** Gathers what moves do to the stock accounts into one event per document and day, with one line per product. */
export class CostReport {
  private readonly documents = new Map<string, DocumentChanges>();

  constructor(private readonly kind: { correction: boolean; conversion?: Conversion }) {}

  /** `amount` is what stock gains, beyond what has been posted for the move so far. */
  add({ date, source, itemId, reason, quantity: moved }: MoveRecord, amount: Money): void {
    // The two halves of a transfer cancel out.
    if (reason === 'transfer') return;
    const key = `${source.id}:${date}:${source.cancellation ?? false}`;
    const document = this.documents.get(key) ?? { date, source, changes: new Map<string, Change>() };
    const line = `${itemId}:${reason}`;
    const earlier = document.changes.get(line) ?? { productId: itemId, reason, amount: 0n, moved: 0n };
    document.changes.set(line, { ...earlier, amount: earlier.amount + amount, moved: earlier.moved + moved });
    this.documents.set(key, document);
  }

  announce(tx: Transaction): void {
    const { correction, conversion } = this.kind;
    const added = conversion && {
      labour: money.format(conversion.labour),
      overhead: money.format(conversion.overhead),
    };
    for (const { date, source, changes } of this.documents.values()) {
      const lines = [...changes.values()].filter(({ amount }) => !correction || amount !== 0n);
      const costs = lines.flatMap(({ productId, reason, amount }) =>
        reason ? [] : { productId, cost: money.format(-amount) },
      );
      const adjustments = lines.flatMap(({ productId, reason, amount, moved }) =>
        reason
          ? {
              productId,
              reason,
              amount: money.format(amount),
              ...(!correction && { quantity: quantity.format(moved) }),
            }
          : [],
      );
      if (costs.length > 0) tx.emit(StockCosted, { date, source, correction, lines: costs });
      if (adjustments.length > 0)
        tx.emit(StockAdjusted, { date, source, correction, lines: adjustments, ...added });
    }
  }
}

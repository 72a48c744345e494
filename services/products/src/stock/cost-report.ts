import { StockCosted } from '@ta/contracts';
import { money, type Money } from '@ta/domain';
import type { Transaction } from '@ta/service-kit';
import type { MoveRecord } from './move.model';

interface DocumentCosts extends Pick<MoveRecord, 'date' | 'source'> {
  byItem: Map<string, Money>;
}

/** Gathers the costs of moves, or changes to them, into one event per document and day, with one line per product. */
export class CostReport {
  private readonly documents = new Map<string, DocumentCosts>();

  constructor(private readonly kind: { correction: boolean }) {}

  add({ date, source, itemId }: MoveRecord, cost: Money): void {
    const key = `${source.id}:${date}:${source.cancellation ?? false}`;
    const document = this.documents.get(key) ?? { date, source, byItem: new Map<string, Money>() };
    document.byItem.set(itemId, (document.byItem.get(itemId) ?? 0n) + cost);
    this.documents.set(key, document);
  }

  announce(tx: Transaction): void {
    const { correction } = this.kind;
    for (const { date, source, byItem } of this.documents.values()) {
      const lines = [...byItem]
        .filter(([, cost]) => !correction || cost !== 0n)
        .map(([productId, cost]) => ({ productId, cost: money.format(cost) }));
      if (lines.length > 0) tx.emit(StockCosted, { date, source, correction, lines });
    }
  }
}

import type { SourceDocument } from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import type { Transaction } from '@ta/service-kit';
import { dayNumberOf, Facts, type Fact, type Measure } from './projection.model';

export type Heading = { source: SourceDocument; date: BusinessDate } & Partial<
  Pick<Fact, 'isSale' | 'partyId' | 'sellerId'>
>;
type Amounts = Partial<Record<Measure, bigint>>;

/** Adds up what a batch of events does to the facts, and writes it in one round trip without reading any. */
export class FactBatch {
  private readonly changes = new Map<string, { $set: Partial<Fact>; $inc: Amounts }>();

  add(heading: Heading, productId: string | null, amounts: Amounts): void {
    const { source, date } = heading;
    const id = [source.id, source.cancellation ? 'cancelled' : 'issued', date, productId].join(':');
    const change = this.changes.get(id) ?? { $set: { productId, day: dayNumberOf(date) }, $inc: {} };
    Object.assign(change.$set, heading);
    for (const [measure, amount] of Object.entries(amounts) as [Measure, bigint][])
      change.$inc[measure] = (change.$inc[measure] ?? 0n) + amount;
    this.changes.set(id, change);
  }

  write(tx: Transaction): Promise<void> {
    return tx
      .db(Facts)
      .updateEach([...this.changes].map(([_id, update]) => ({ filter: { _id }, update, upsert: true })));
  }
}

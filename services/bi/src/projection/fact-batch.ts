import type { SourceDocument } from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import type { Transaction } from '@ta/service-kit';
import { FACT_TOTALS, Facts, type Fact, type Measure } from './projection.model';

export type Heading = { source: SourceDocument; date: BusinessDate } & Partial<
  Pick<Fact, 'isSale' | 'partyId' | 'sellerId'>
>;
type Amounts = Partial<Record<Measure, bigint>>;

const lateValueOf = ({ stockValue, date }: Fact): bigint => stockValue * BigInt(Number(date.slice(8)) - 1);

/** Adds up what a batch of events does to the facts, and writes it together with their totals. */
export class FactBatch {
  private readonly changes = new Map<string, { $set: Partial<Fact>; $inc: Amounts }>();

  add(heading: Heading, productId: string | null, amounts: Amounts): void {
    const { source, date } = heading;
    const id = [source.id, source.cancellation ? 'cancelled' : 'issued', date, productId].join(':');
    const change = this.changes.get(id) ?? { $set: { productId }, $inc: {} };
    Object.assign(change.$set, heading);
    for (const [measure, amount] of Object.entries(amounts) as [Measure, bigint][])
      change.$inc[measure] = (change.$inc[measure] ?? 0n) + amount;
    this.changes.set(id, change);
  }

  async write(tx: Transaction): Promise<void> {
    const before = await tx.db(Facts).mapByIds(this.changes.keys());
    const after = [...this.changes].map(([_id, { $set, $inc }]) => {
      const fact = { _id, ...before.get(_id), ...$set };
      for (const [measure, amount] of Object.entries($inc) as [Measure, bigint][])
        fact[measure] = (fact[measure] ?? 0n) + amount;
      if (fact.stockValue !== undefined) fact.lateValue = lateValueOf(fact as Fact);
      return fact as Fact;
    });
    for (const fact of after)
      await (before.has(fact._id) ? tx.db(Facts).save(fact) : tx.db(Facts).insert(fact));
    for (const totals of FACT_TOTALS) await totals.add(tx, after, [...before.values()]);
  }
}

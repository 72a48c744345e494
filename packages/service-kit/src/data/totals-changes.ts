import { monthOf } from '@ta/domain';
import { objectOf, valueAt } from './paths';

/** The one period of totals that are not dated. */
const ALL_TIME = '2000-01';

interface Shape {
  by: readonly string[];
  sums: readonly [name: string, path: string][];
  dated?: string;
}

interface Change {
  keys: object;
  count: number;
  /** In the order of the shape's sums. */
  amounts: bigint[];
}

/** What some of a company's records add to the rows of a `Totals`: to one for their day, and one for their month. */
export class TotalsChanges {
  private readonly changes = new Map<string, Change>();

  constructor(
    private readonly companyId: string,
    private readonly shape: Shape,
  ) {}

  count(record: object, sign: 1 | -1): void {
    const { by, sums, dated } = this.shape;
    const keys = by.map((path): [string, unknown] => [path, valueAt(record, path) ?? null]);
    const name = JSON.stringify(keys.map(([, value]) => value));
    const day = dated && (valueAt(record, dated) as string).slice(0, 10);
    const amounts = sums.map((sum) => valueAt(record, sum[1]) as bigint | number | null | undefined);
    for (const period of day ? [day, monthOf(day)] : [ALL_TIME]) {
      const _id = `${this.companyId}:${period}:${name}`;
      const change = this.changes.get(_id) ?? {
        keys: { ...objectOf(keys), span: period === day ? 'day' : 'month', period },
        count: 0,
        amounts: sums.map(() => 0n),
      };
      this.changes.set(_id, change);
      change.count += sign;
      amounts.forEach((amount, index) => {
        if (amount)
          change.amounts[index] = (change.amounts[index] ?? 0n) + BigInt(sign === 1 ? amount : -amount);
      });
    }
  }

  /** Leaves out the rows whose changes cancel each other. */
  asUpdates(): { filter: { _id: string }; update: object; upsert: true }[] {
    return [...this.changes]
      .filter(([, { count, amounts }]) => count !== 0 || amounts.some(Boolean))
      .map(([_id, change]) => ({
        filter: { _id },
        update: { $inc: this.tallyOf(change), $setOnInsert: change.keys },
        upsert: true,
      }));
  }

  /** For an empty collection. */
  asRows(): { _id: string }[] {
    const { companyId } = this;
    return [...this.changes].map(([_id, change]) => ({
      _id,
      companyId,
      ...change.keys,
      ...this.tallyOf(change),
    }));
  }

  private tallyOf({ count, amounts }: Change): object {
    const tally: Record<string, unknown> = { count };
    this.shape.sums.forEach(([name], index) => (tally[name] = amounts[index]));
    return tally;
  }
}

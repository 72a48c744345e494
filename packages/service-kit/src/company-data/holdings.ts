import type { PersonKey } from '@ta/contracts';
import type { Context } from '../context';
import type { Model } from '../data/model';
import { ImportRuns } from '../imports/run-import';
import { IdempotencyRecords } from '../writing/idempotency';
import type { DataRule, StoredRecord } from './policy';

/** One collection of a service, as far as it is the company's. */
export interface Holding {
  model: Model<StoredRecord>;
  filter: object;
  rule: DataRule;
  /** One of the service's `models`, and not a copy or the kit's bookkeeping. */
  isOwn: boolean;
}

const KIT_RULES = new Map<Model<unknown>, DataRule>([
  // A stored reply may hold a whole card.
  [IdempotencyRecords, { deleted: 'if-mentioned' }],
  [ImportRuns, { archived: false, retention: () => null }],
]);

export async function holdingsOf(ctx: Context): Promise<Holding[]> {
  const { definition, database } = ctx.runtime;
  const rules = new Map([...KIT_RULES, ...(definition.data?.rules ?? [])]);
  const holdings: Holding[] = [];
  for (const model of database.models.filter(({ isDerived }) => !isDerived)) {
    const rule = rules.get(model) ?? {};
    const filter = model.perCompany ? {} : await rule.scope?.(ctx);
    const isOwn = definition.models.includes(model);
    if (filter) holdings.push({ model: model as Model<StoredRecord>, filter, rule, isOwn });
  }
  return holdings;
}

export function mayHaveData(ctx: Context): boolean {
  const needed = ctx.runtime.definition.data?.needs;
  return !needed || ctx.can(needed);
}

export async function belongingsOf(ctx: Context, person: PersonKey): Promise<string[]> {
  return (await ctx.runtime.definition.data?.belongings?.(ctx, person)) ?? [];
}

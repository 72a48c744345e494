import type { Transaction } from '../context';
import { defineModel, field } from './model';

export const Counters = defineModel('counters', { value: field.integer() });

/**
 * The next of 1, 2, 3… under a name, for one company; with a `count`, the first of so many.
 * A rollback gives the numbers back, so there are no gaps.
 */
export async function nextInSequence(tx: Transaction, name: string, count = 1): Promise<number> {
  const _id = `${tx.companyId}:${name}`;
  const value = ((await tx.db(Counters).findById(_id))?.value ?? 0) + 1;
  await tx.db(Counters).save({ _id, value: value + count - 1 });
  return value;
}

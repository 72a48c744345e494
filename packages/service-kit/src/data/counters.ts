import type { Transaction } from '../context';
import { defineModel, field } from './model';

export const Counters = defineModel('counters', { value: field.integer() });

/** The next of 1, 2, 3… under a name, for one company. A rollback gives the number back, so there are no gaps. */
export async function nextInSequence(tx: Transaction, name: string): Promise<number> {
  const _id = `${tx.companyId}:${name}`;
  const value = ((await tx.db(Counters).findById(_id))?.value ?? 0) + 1;
  await tx.db(Counters).save({ _id, value });
  return value;
}

import type { Transaction } from '@ta/service-kit';
import { attemptKey, Holds, SettledAttempts, type HoldRecord, type Outcome } from './hold.model';

/** Ends an attempt for good, whether or not its hold has arrived. Returns the hold if it has. */
export async function releaseHold(
  tx: Transaction,
  attemptId: string,
  outcome: Outcome,
): Promise<HoldRecord | null> {
  const _id = attemptKey(tx, attemptId);
  const hold = await tx.db(Holds).findById(_id);
  if (hold) await tx.db(Holds).deleteById(_id);
  await tx.db(SettledAttempts).save({ _id, outcome });
  return hold;
}

import type { Transaction } from '@ta/service-kit';
import { attemptKey, Holds, SettledAttempts, type Outcome } from './hold.model';

/** Ends an attempt for good, whether or not its hold has arrived. */
export async function releaseHold(tx: Transaction, attemptId: string, outcome: Outcome): Promise<void> {
  const _id = attemptKey(tx, attemptId);
  await tx.db(Holds).delete({ _id });
  await tx.db(SettledAttempts).save({ _id, outcome });
}

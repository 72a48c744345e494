import { stopSignal } from '../bootstrap/stopping.mjs';
import { usageError } from '../bootstrap/usage.mjs';
import { withExistingDatabase, withOperator } from '../launch/operator.mts';

export default async function check(args: string[]): Promise<number> {
  if (args.length > 0) throw usageError('check');
  const isSound = await withOperator((operator) =>
    withExistingDatabase((environment) => operator.check(environment, stopSignal)),
  );
  return isSound ? 0 : 1;
}

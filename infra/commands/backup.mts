import { stopSignal } from '../bootstrap/stopping.mjs';
import { pathFromUser, usageError } from '../bootstrap/usage.mjs';
import { withExistingDatabase, withOperator } from '../launch/operator.mts';

export default async function backup([target, ...others]: string[]): Promise<number> {
  if (others.length > 0 || target?.startsWith('-')) throw usageError('backup');
  const path = target ? pathFromUser(target, 'backup') : undefined;
  await withOperator(({ backUp }) =>
    withExistingDatabase((environment) => backUp(environment, path, stopSignal)),
  );
  return 0;
}

import { progress } from '../bootstrap/report.mjs';
import { stopSignal } from '../bootstrap/stopping.mjs';
import { pathFromUser, usageError } from '../bootstrap/usage.mjs';
import { withDatabase } from '../launch/database.mts';
import { environmentWith, withOperator } from '../launch/operator.mts';

export default async function restore([file, ...others]: string[]): Promise<number> {
  if (!file || others.length > 0 || file.startsWith('-')) throw usageError('restore');
  const path = pathFromUser(file, 'restore');
  await withOperator(async (operator) => {
    // Before the database starts, so that a refused backup leaves not even a folder behind.
    progress(`Reading ${path}`);
    const backup = await operator.inspectBackup(path, stopSignal);
    await withDatabase((uri) => operator.restore(environmentWith(uri), backup, stopSignal));
  });
  return 0;
}

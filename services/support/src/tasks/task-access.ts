import { mayWorkOnTask } from '@ta/contracts';
import { forbidden, type Context, type Transaction } from '@ta/service-kit';
import { Tasks, type TaskRecord } from './task.model';

/** Read inside the transaction, so that a task just handed to another is no longer the caller's. */
export async function getTaskToWorkOn(ctx: Context, tx: Transaction, id: string): Promise<TaskRecord> {
  const task = await tx.db(Tasks).get(id, 'Görev');
  if (!mayWorkOnTask(ctx.user, task)) throw forbidden('Yalnızca size atanan görevlerde işlem yapabilirsiniz');
  return task;
}

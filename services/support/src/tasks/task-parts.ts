import { MAX_MESSAGES, type ChecklistItem, type Task, type TaskComment } from '@ta/contracts';
import { conflict, newId, type Context } from '@ta/service-kit';
import { getTaskToWorkOn } from './task-access';
import { presentComment, presentTask, TaskComments, Tasks } from './task.model';

// Neither moves the task's version: an open edit form holds no checklist or comments to overwrite.

export function changeChecklist(
  ctx: Context,
  id: string,
  change: (items: ChecklistItem[]) => ChecklistItem[],
): Promise<Task> {
  return ctx.command(async (tx) => {
    const task = await getTaskToWorkOn(ctx, tx, id);
    const checklist = change(task.checklist);
    await tx.db(Tasks).update({ _id: id }, { $set: { checklist } });
    tx.audit({
      action: 'task.checklist',
      recordId: id,
      summary: `${task.number} görevinin kontrol listesi güncellendi`,
    });
    return presentTask(tx, { ...task, checklist });
  });
}

export function addComment(ctx: Context, taskId: string, text: string): Promise<TaskComment> {
  return ctx.command(async (tx) => {
    const { number } = await getTaskToWorkOn(ctx, tx, taskId);
    if ((await tx.db(TaskComments).count({ taskId })) >= MAX_MESSAGES)
      throw conflict('task/too-many-comments', `Bir göreve en fazla ${MAX_MESSAGES} yorum yazılabilir`);
    const comment = { _id: newId(), taskId, author: ctx.user.name, text, at: tx.now };
    await tx.db(TaskComments).insert(comment);
    tx.audit({ action: 'task.commented', recordId: taskId, summary: `${number} görevine yorum yazıldı` });
    return presentComment(comment);
  });
}

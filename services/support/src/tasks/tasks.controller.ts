import { Controller } from '@nestjs/common';
import {
  MAX_CHECKLIST_ITEMS,
  tasksApi as api,
  type Done,
  type Input,
  type NotificationFeed,
  type Page,
  type Reply,
  type Task,
  type TaskComment,
} from '@ta/contracts';
import { Handles, newId, type Context } from '@ta/service-kit';
import { withItem, withoutItem, withTick } from '../work/ticked-list';
import { listTasks, readBoard, readTaskNotifications } from './read-tasks';
import { createTask, deleteTask, updateTask } from './save-task';
import { addComment, changeChecklist } from './task-parts';
import { presentComment, presentTask, TaskComments, Tasks } from './task.model';

@Controller()
export class TasksController {
  @Handles(api.listTasks)
  list(ctx: Context, input: Input<typeof api.listTasks>): Promise<Page<Task>> {
    return listTasks(ctx, input);
  }

  @Handles(api.getTaskBoard)
  board(ctx: Context, { query }: Input<typeof api.getTaskBoard>): Promise<Reply<typeof api.getTaskBoard>> {
    return readBoard(ctx, query);
  }

  @Handles(api.getTaskNotifications)
  notifications(ctx: Context): Promise<NotificationFeed> {
    return readTaskNotifications(ctx);
  }

  @Handles(api.getTask)
  async get(ctx: Context, { params }: Input<typeof api.getTask>): Promise<Reply<typeof api.getTask>> {
    const task = await presentTask(ctx, await ctx.db(Tasks).get(params.id, 'Görev'));
    const comments = await ctx.db(TaskComments).find({ taskId: params.id }, { sort: { _id: 1 } });
    return { ...task, comments: comments.map(presentComment) };
  }

  @Handles(api.createTask)
  create(ctx: Context, { body }: Input<typeof api.createTask>): Promise<Task> {
    return createTask(ctx, body);
  }

  @Handles(api.updateTask)
  update(ctx: Context, { params, body }: Input<typeof api.updateTask>): Promise<Task> {
    return updateTask(ctx, params.id, body);
  }

  @Handles(api.moveTask)
  move(ctx: Context, { params, body }: Input<typeof api.moveTask>): Promise<Task> {
    return updateTask(ctx, params.id, body);
  }

  @Handles(api.deleteTask)
  delete(ctx: Context, { params }: Input<typeof api.deleteTask>): Promise<Done> {
    return deleteTask(ctx, params.id);
  }

  @Handles(api.addChecklistItem)
  addStep(ctx: Context, { params, body }: Input<typeof api.addChecklistItem>): Promise<Task> {
    const step = { ...body, id: newId(), done: false };
    return changeChecklist(ctx, params.id, (items) => withItem(items, step, MAX_CHECKLIST_ITEMS));
  }

  @Handles(api.tickChecklistItem)
  tickStep(ctx: Context, { params, body }: Input<typeof api.tickChecklistItem>): Promise<Task> {
    return changeChecklist(ctx, params.id, (items) => withTick(items, params.itemId, body.done));
  }

  @Handles(api.removeChecklistItem)
  removeStep(ctx: Context, { params }: Input<typeof api.removeChecklistItem>): Promise<Task> {
    return changeChecklist(ctx, params.id, (items) => withoutItem(items, params.itemId));
  }

  @Handles(api.addTaskComment)
  comment(ctx: Context, { params, body }: Input<typeof api.addTaskComment>): Promise<TaskComment> {
    return addComment(ctx, params.id, body.text);
  }
}

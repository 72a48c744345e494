import {
  MAX_NOTIFICATIONS,
  TASK_CARDS_PER_COLUMN,
  TaskStatus,
  type Input,
  type Notification,
  type NotificationFeed,
  type Page,
  type Reply,
  type Task,
  type TaskFilters,
  type tasksApi,
} from '@ta/contracts';
import { formatDate, type BusinessDate } from '@ta/domain';
import { listPage, searchFilter, type Context, type Filter } from '@ta/service-kit';
import { assigneeFilter } from '../work/assignees';
import { taskPresenter, Tasks, type TaskRecord } from './task.model';

const UNFINISHED = { status: { $ne: 'done' } } as const;
const SORTS = { number: 'serial', dueDate: 'dueKey', priority: 'rank' };

function filterOf(
  ctx: Context,
  { q, assignee, priority, projectId, partyId }: TaskFilters,
): Filter<TaskRecord> {
  return {
    ...searchFilter(q),
    ...assigneeFilter(ctx, assignee),
    ...(priority && { priority }),
    ...(projectId && { projectId }),
    ...(partyId && { partyId }),
  };
}

export async function listTasks(
  ctx: Context,
  { query }: Input<typeof tasksApi.listTasks>,
): Promise<Page<Task>> {
  const { status, open } = query;
  const filter: Filter<TaskRecord> = {
    ...filterOf(ctx, query),
    ...(open !== undefined && (open ? UNFINISHED : { status: 'done' })),
    ...(status && { status }),
  };
  const page = await listPage(ctx.db(Tasks), { query, filter, sorts: SORTS }, (task) => task);
  return { ...page, items: page.items.map(await taskPresenter(ctx, page.items)) };
}

/** Of one moment, so that a card being moved is never in two columns. */
export function readBoard(ctx: Context, filters: TaskFilters): Promise<Reply<typeof tasksApi.getTaskBoard>> {
  return ctx.snapshot(async (reader) => {
    const columns = [];
    for (const status of TaskStatus.options) {
      const filter = { ...filterOf(ctx, filters), status };
      const items = await reader.db(Tasks).find(filter, {
        sort: status === 'done' ? { completedAt: -1 } : { dueKey: 1, rank: -1, serial: 1 },
        limit: TASK_CARDS_PER_COLUMN,
      });
      const count =
        items.length < TASK_CARDS_PER_COLUMN ? items.length : await reader.db(Tasks).count(filter);
      columns.push({ status, count, items });
    }
    const present = await taskPresenter(
      reader,
      columns.flatMap(({ items }) => items),
    );
    return { columns: columns.map((column) => ({ ...column, items: column.items.map(present) })) };
  });
}

function notificationOf({ _id, title, dueDate, handedAt }: TaskRecord, today: BusinessDate): Notification {
  const [task, handed] = [{ title, href: `/modules/tasks/${_id}` }, `${_id}:${handedAt?.getTime() ?? 0}`];
  if (dueDate === today)
    return { ...task, id: `${handed}:${dueDate}`, detail: 'Son günü bugün', tone: 'warn' };
  if (dueDate && dueDate < today)
    return {
      ...task,
      id: `${handed}:${dueDate}:late`,
      detail: `Gecikti; son tarih ${formatDate(dueDate)}`,
      tone: 'bad',
    };
  return { ...task, id: handed, detail: 'Size atandı', tone: 'info' };
}

export async function readTaskNotifications(ctx: Context): Promise<NotificationFeed> {
  const today = ctx.today();
  const filter: Filter<TaskRecord> = {
    ...assigneeFilter(ctx, 'me'),
    ...UNFINISHED,
    $or: [{ dueKey: { $lte: today } }, { isNewToAssignee: true }],
  };
  const [tasks, total] = await Promise.all([
    ctx.db(Tasks).find(filter, { sort: { dueKey: 1, serial: -1 }, limit: MAX_NOTIFICATIONS }),
    ctx.db(Tasks).count(filter),
  ]);
  return { items: tasks.map((task) => notificationOf(task, today)), total };
}

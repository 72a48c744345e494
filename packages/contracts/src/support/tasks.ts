import * as z from 'zod';
import { allOf, API_KEY_ROLE, meets, type Grants } from '../kit/access';
import { ById, DateInput, Done, Id, optional, text, Timestamp, VersionInput } from '../kit/fields';
import { listQuery, pageOf, QueryFlag } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { NotificationFeed } from '../platform/notifications';
import { Direction } from '../sales/document-kinds';
import { AssigneeFilter, MAY_ADD_TASKS, MAY_EDIT_TASKS, MAY_SEE_TASKS, NamedRef, Priority } from './work';

export const TaskStatus = z.enum(['todo', 'doing', 'review', 'done'], 'Durum tanınmıyor');
export type TaskStatus = z.infer<typeof TaskStatus>;

export const TASK_STATUS_NAMES: Record<TaskStatus, string> = {
  todo: 'Yapılacak',
  doing: 'Devam ediyor',
  review: 'Kontrolde',
  done: 'Tamamlandı',
};

export const TASK_CARDS_PER_COLUMN = 50;
export const MAX_CHECKLIST_ITEMS = 50;

export const TaskInput = z.strictObject({
  title: text(200, 'Başlık gereklidir'),
  description: optional(text(5000)),
  priority: Priority.optional(),
  assigneeId: optional(Id),
  startDate: optional(DateInput),
  dueDate: optional(DateInput),
  projectId: optional(Id),
  partyId: optional(Id),
  /** Any document of the sales service. Setting it needs `sales:view`. */
  documentId: optional(Id),
});
export type TaskInput = z.infer<typeof TaskInput>;

export const TaskChanges = TaskInput.partial().extend({
  status: TaskStatus.optional(),
  version: VersionInput,
});
export type TaskChanges = z.infer<typeof TaskChanges>;

export const ChecklistItemInput = z.strictObject({ title: text(200, 'Yapılacak adımı yazın') });
export const TaskCommentInput = z.strictObject({ text: text(5000, 'Yorumunuzu yazın') });

export const ChecklistItem = z.object({ id: z.string(), title: z.string(), done: z.boolean() });
export type ChecklistItem = z.infer<typeof ChecklistItem>;

export const LinkedDocument = NamedRef.extend({ direction: Direction });
export type LinkedDocument = z.infer<typeof LinkedDocument>;

export const Task = z
  .object({
    id: z.string(),
    number: z.string(),
    title: z.string(),
    description: z.string().nullable(),
    status: TaskStatus,
    priority: Priority,
    assignee: NamedRef.nullable(),
    startDate: z.string().nullable(),
    dueDate: z.string().nullable(),
    project: NamedRef.nullable(),
    party: NamedRef.nullable(),
    document: LinkedDocument.nullable(),
    checklist: z.array(ChecklistItem),
    createdBy: z.string(),
    createdAt: Timestamp,
    completedAt: Timestamp.nullable(),
    version: z.int(),
  })
  .meta({ id: 'Task' });
export type Task = z.infer<typeof Task>;

/** Moving a task, ticking its steps and commenting are open to its assignee too. A key gets only its scopes. */
export function mayWorkOnTask(user: Grants & { id: string }, { assignee }: Pick<Task, 'assignee'>): boolean {
  return meets(user, MAY_EDIT_TASKS) || (assignee?.id === user.id && user.role !== API_KEY_ROLE);
}

export const TaskComment = z.object({ id: z.string(), author: z.string(), text: z.string(), at: Timestamp });
export type TaskComment = z.infer<typeof TaskComment>;

export const TaskFilters = z.object({
  q: text(200).optional(),
  assignee: AssigneeFilter,
  priority: Priority.optional(),
  projectId: Id.optional(),
  partyId: Id.optional(),
});
export type TaskFilters = z.infer<typeof TaskFilters>;

const read = { method: 'GET', access: MAY_SEE_TASKS } as const;
const change = { access: MAY_EDIT_TASKS, params: ById, reply: Task } as const;
const step = { ...change, path: '/tasks/:id/checklist/:itemId', params: ById.extend({ itemId: Id }) };

export const tasksApi = defineApi('support', {
  listTasks: {
    ...read,
    path: '/tasks',
    summary: 'Lists tasks; `q` searches number and title, and `open` keeps the unfinished or the finished',
    query: listQuery(['number', 'dueDate', 'priority'], '-number').extend({
      ...TaskFilters.shape,
      status: TaskStatus.optional(),
      open: QueryFlag.optional(),
    }),
    reply: pageOf(Task),
  },
  getTaskBoard: {
    ...read,
    path: '/task-board',
    summary: `Each status with its count and up to ${TASK_CARDS_PER_COLUMN} tasks: the soonest due, or the last finished`,
    query: TaskFilters,
    reply: z.object({
      columns: z.array(z.object({ status: TaskStatus, count: z.int(), items: z.array(Task) })),
    }),
  },
  getTaskNotifications: {
    ...read,
    path: '/task-notifications',
    summary: "The caller's tasks that someone else assigned and have not moved since, and those that are due",
    reply: NotificationFeed,
  },
  getTask: {
    ...read,
    path: '/tasks/:id',
    summary: 'One task with its comments',
    params: ById,
    reply: Task.extend({ comments: z.array(TaskComment) }),
  },
  createTask: {
    method: 'POST',
    path: '/tasks',
    summary: 'Adds a task',
    access: MAY_ADD_TASKS,
    body: TaskInput,
    reply: Task,
    status: 201,
  },
  updateTask: {
    ...change,
    method: 'PATCH',
    path: '/tasks/:id',
    summary: 'Changes the given fields, or moves it to another status',
    body: TaskChanges,
  },
  moveTask: {
    ...change,
    method: 'POST',
    path: '/tasks/:id/move',
    summary: "Moves one's own task to another status, or with `tasks:edit` anyone's",
    access: MAY_SEE_TASKS,
    body: z.strictObject({ status: TaskStatus, version: VersionInput }),
  },
  deleteTask: {
    method: 'DELETE',
    path: '/tasks/:id',
    summary: 'Deletes a task with its comments and attachments',
    access: allOf('tasks:view', 'tasks:manage'),
    params: ById,
    reply: Done,
  },
  addChecklistItem: {
    ...change,
    method: 'POST',
    path: '/tasks/:id/checklist',
    summary: 'Adds a step to the checklist',
    body: ChecklistItemInput,
  },
  tickChecklistItem: {
    ...step,
    method: 'PATCH',
    summary: "Ticks or clears a step of one's own task, or with `tasks:edit` of anyone's",
    access: MAY_SEE_TASKS,
    body: z.strictObject({ done: z.boolean() }),
  },
  removeChecklistItem: { ...step, method: 'DELETE', summary: 'Removes a step' },
  addTaskComment: {
    ...change,
    method: 'POST',
    path: '/tasks/:id/comments',
    summary: "Comments on one's own task, or with `tasks:edit` on anyone's",
    access: MAY_SEE_TASKS,
    body: TaskCommentInput,
    reply: TaskComment,
    status: 201,
  },
});

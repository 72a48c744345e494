import {
  Priority,
  salesReferencesApi,
  TASK_STATUS_NAMES,
  type Done,
  type LinkedDocument,
  type Task,
  type TaskChanges,
  type TaskInput,
} from '@ta/contracts';
import {
  applyChanges,
  Attachments,
  checkVersion,
  forbidden,
  invalidField,
  newId,
  nextInSequence,
  type Context,
  type Transaction,
} from '@ta/service-kit';
import { Projects } from '../projects/project.model';
import { chooseAssignee } from '../work/assignees';
import { numberOf, wordsOf } from '../work/numbers';
import { getParty } from '../work/parties';
import { getTaskToWorkOn } from './task-access';
import { presentTask, TaskComments, Tasks, type TaskRecord } from './task.model';

type TaskFacts = Omit<TaskRecord, 'dueKey' | 'rank' | 'words'>;

const NEVER_DUE = '9999';

const BLANK = {
  description: null,
  status: 'todo',
  priority: 'normal',
  assignee: null,
  handedAt: null,
  isNewToAssignee: false,
  startDate: null,
  dueDate: null,
  projectId: null,
  partyId: null,
  document: null,
  completedAt: null,
  version: 0,
} as const;

async function findDocument(ctx: Context, id: string): Promise<LinkedDocument> {
  if (!ctx.can('sales:view')) throw forbidden('Göreve belge bağlamak için belgeleri görme yetkisi gerekir');
  const { document } = await ctx.call(salesReferencesApi.findDocument, { params: { id } });
  if (!document) throw invalidField('documentId', 'Belge bulunamadı');
  return document;
}

/** Checks what was typed against the other services, which a transaction cannot call. */
async function resolve(
  ctx: Context,
  { assigneeId, documentId, ...plain }: Omit<TaskChanges, 'version'>,
  current?: TaskRecord,
): Promise<Partial<TaskFacts>> {
  if (plain.partyId) await getParty(ctx, plain.partyId);
  if (plain.projectId && !(await ctx.db(Projects).findById(plain.projectId)))
    throw invalidField('projectId', 'Proje bulunamadı');
  const assignee = await chooseAssignee(ctx, 'tasks', assigneeId, current?.assignee);
  const isHanded = assignee?.id !== ctx.user.id;
  const isLinkKept = documentId === undefined || documentId === current?.document?.id;
  return {
    ...plain,
    assignee,
    ...(assignee && { handedAt: isHanded ? ctx.now() : null, isNewToAssignee: isHanded }),
    ...(!isLinkKept && { document: documentId === null ? null : await findDocument(ctx, documentId) }),
  };
}

async function store(tx: Transaction, task: TaskFacts): Promise<Task> {
  if (task.startDate && task.dueDate && task.dueDate < task.startDate)
    throw invalidField('dueDate', 'Son tarih başlangıçtan önce olamaz');
  const record: TaskRecord = {
    ...task,
    completedAt: task.status === 'done' ? (task.completedAt ?? tx.now) : null,
    version: task.version + 1,
    dueKey: task.dueDate ?? NEVER_DUE,
    rank: Priority.options.indexOf(task.priority),
    words: wordsOf(task, task.title),
  };
  await tx.db(Tasks).save(record);
  return presentTask(tx, record);
}

export async function createTask(ctx: Context, input: TaskInput): Promise<Task> {
  const facts = await resolve(ctx, input);
  return ctx.command(async (tx) => {
    const serial = await nextInSequence(tx, 'task');
    const blank: TaskFacts = {
      ...BLANK,
      _id: newId(),
      serial,
      number: numberOf('GRV', serial),
      title: input.title,
      checklist: [],
      createdBy: ctx.user.name,
      createdAt: tx.now,
    };
    const task = await store(tx, applyChanges(blank, facts));
    tx.audit({
      action: 'task.created',
      recordId: task.id,
      summary: `${task.number} "${task.title}" görevi eklendi`,
    });
    return task;
  });
}

export async function updateTask(
  ctx: Context,
  id: string,
  { version, ...changes }: TaskChanges,
): Promise<Task> {
  const facts = await resolve(ctx, changes, await ctx.db(Tasks).get(id, 'Görev'));
  return ctx.command(async (tx) => {
    const current = await getTaskToWorkOn(ctx, tx, id);
    checkVersion(current, version);
    const moved = facts.status && facts.status !== current.status && { isNewToAssignee: false };
    const task = await store(tx, applyChanges<TaskFacts>(current, { ...moved, ...facts }));
    const what =
      task.status === current.status
        ? 'görevi güncellendi'
        : `görevinin durumu: ${TASK_STATUS_NAMES[task.status]}`;
    tx.audit({ action: 'task.updated', recordId: id, summary: `${task.number} ${what}` });
    return task;
  });
}

export function deleteTask(ctx: Context, id: string): Promise<Done> {
  return ctx.command(async (tx) => {
    const { number, title } = await tx.db(Tasks).get(id, 'Görev');
    await tx.db(Tasks).delete({ _id: id });
    await tx.db(TaskComments).delete({ taskId: id });
    await tx.db(Attachments).delete({ recordId: id });
    tx.audit({ action: 'task.deleted', recordId: id, summary: `${number} "${title}" görevi silindi` });
    return { ok: true };
  });
}

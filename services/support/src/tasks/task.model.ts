import type { ChecklistItem, LinkedDocument, Priority, Task, TaskComment, TaskStatus } from '@ta/contracts';
import { defineModel, field, type Reader, type RecordOf } from '@ta/service-kit';
import { Projects } from '../projects/project.model';
import { userField } from '../work/assignees';
import { partyNamer } from '../work/parties';

const optionalText = field.nullable(field.text());

export const Tasks = defineModel(
  'tasks',
  {
    serial: field.integer(),
    number: field.text(),
    title: field.text(),
    description: optionalText,
    status: field.text<TaskStatus>(),
    priority: field.text<Priority>(),
    assignee: field.nullable(userField),
    /** When someone else last gave it to its assignee; null if they took it themselves. */
    handedAt: field.nullable(field.moment()),
    /** From such a handover until the task next moves. */
    isNewToAssignee: field.flag(),
    startDate: optionalText,
    dueDate: optionalText,
    projectId: optionalText,
    partyId: optionalText,
    document: field.json<LinkedDocument | null>(),
    checklist: field.json<ChecklistItem[]>(),
    createdBy: field.text(),
    createdAt: field.moment(),
    completedAt: field.nullable(field.moment()),
    version: field.integer(),
    // For sorting and searching. A task with no due date sorts last.
    dueKey: field.text(),
    rank: field.integer(),
    words: field.list(field.text()),
  },
  [
    [{ serial: 1, _id: 1 }],
    [{ status: 1, dueKey: 1 }],
    [{ 'assignee.id': 1, status: 1 }],
    [{ projectId: 1 }],
  ],
);
export type TaskRecord = RecordOf<typeof Tasks>;

export const TaskComments = defineModel(
  'taskComments',
  { taskId: field.text(), author: field.text(), text: field.text(), at: field.moment() },
  [[{ taskId: 1, _id: 1 }]],
);

export function presentComment({ _id, author, text, at }: RecordOf<typeof TaskComments>): TaskComment {
  return { id: _id, author, text, at: at.toISOString() };
}

/** Reads the names that some tasks point at, and returns their presenter. */
export async function taskPresenter(
  reader: Reader,
  records: TaskRecord[],
): Promise<(record: TaskRecord) => Task> {
  const partyOf = await partyNamer(reader, records);
  const projects = await reader.db(Projects).mapByIds(records.flatMap(({ projectId }) => projectId ?? []));

  return (task) => {
    const { number, title, description, status, priority, assignee, startDate, dueDate } = task;
    const project = projects.get(task.projectId ?? '');
    return {
      id: task._id,
      ...{ number, title, description, status, priority, assignee, startDate, dueDate },
      project: project ? { id: project._id, name: project.name } : null,
      party: task.partyId ? partyOf(task.partyId) : null,
      document: task.document,
      checklist: task.checklist,
      createdBy: task.createdBy,
      createdAt: task.createdAt.toISOString(),
      completedAt: task.completedAt?.toISOString() ?? null,
      version: task.version,
    };
  };
}

export async function presentTask(reader: Reader, record: TaskRecord): Promise<Task> {
  return (await taskPresenter(reader, [record]))(record);
}

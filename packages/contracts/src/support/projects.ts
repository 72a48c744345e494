import { quantity } from '@ta/domain';
import * as z from 'zod';
import { allOf, anyOf } from '../kit/access';
import {
  ById,
  DateInput,
  Decimal,
  Done,
  Id,
  MoneyInput,
  optional,
  QuantityInput,
  text,
  VersionInput,
} from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAY_ADD_TASKS, MAY_EDIT_TASKS, MAY_SEE_TASKS, NamedRef } from './work';

export const ProjectStatus = z.enum(['active', 'paused', 'completed', 'cancelled'], 'Durum tanınmıyor');
export type ProjectStatus = z.infer<typeof ProjectStatus>;

export const PROJECT_STATUS_NAMES: Record<ProjectStatus, string> = {
  active: 'Sürüyor',
  paused: 'Beklemede',
  completed: 'Tamamlandı',
  cancelled: 'İptal edildi',
};

export const MAX_MILESTONES = 50;
export const MAX_PROJECT_CHOICES = 500;

export const ProjectInput = z.strictObject({
  name: text(200, 'Proje adı gereklidir'),
  description: optional(text(5000)),
  status: ProjectStatus.optional(),
  partyId: optional(Id),
  /** Today unless given. */
  startDate: DateInput.optional(),
  endDate: optional(DateInput),
  /** What it may cost, in lira and without KDV. */
  budget: optional(MoneyInput),
});
export type ProjectInput = z.infer<typeof ProjectInput>;

export const ProjectChanges = ProjectInput.partial().extend({ version: VersionInput });
export type ProjectChanges = z.infer<typeof ProjectChanges>;

export const MilestoneInput = z.strictObject({
  title: text(200, 'Aşamanın adı gereklidir'),
  date: DateInput,
});

export const Milestone = z.object({ id: z.string(), title: z.string(), date: z.string(), done: z.boolean() });
export type Milestone = z.infer<typeof Milestone>;

export const Project = z
  .object({
    id: z.string(),
    name: z.string(),
    description: z.string().nullable(),
    status: ProjectStatus,
    party: NamedRef.nullable(),
    startDate: z.string(),
    endDate: z.string().nullable(),
    budget: Decimal.nullable(),
    /** By date. */
    milestones: z.array(Milestone),
    tasks: z.object({ total: z.int(), done: z.int() }),
    hours: Decimal,
    /** In lira without KDV; `left` is of the budget. Null for a caller without `accounting:view`. */
    actuals: z
      .object({ income: Decimal, cost: Decimal, profit: Decimal, left: Decimal.nullable() })
      .nullable(),
    version: z.int(),
  })
  .meta({ id: 'Project' });
export type Project = z.infer<typeof Project>;

export const TimeEntryInput = z.strictObject({
  date: DateInput,
  hours: QuantityInput.refine(
    (hours) => quantity.parse(hours) <= quantity.parse('24'),
    'Bir kayıt en fazla 24 saat olabilir',
  ),
  note: text(300, 'Yapılan işi yazın'),
});
export type TimeEntryInput = z.infer<typeof TimeEntryInput>;

export const TimeEntry = z.object({
  id: z.string(),
  date: z.string(),
  hours: Decimal,
  note: z.string(),
  user: NamedRef,
});
export type TimeEntry = z.infer<typeof TimeEntry>;

/** An invoice, a return or an expense that is tagged with a project. A return's amount is negative. */
export const ProjectItem = z.object({
  id: z.string(),
  source: z.enum(['sale', 'purchase', 'expense']),
  number: z.string(),
  date: z.string(),
  description: z.string(),
  amount: Decimal,
});
export type ProjectItem = z.infer<typeof ProjectItem>;

const read = { method: 'GET', access: MAY_SEE_TASKS } as const;
const follows = ['sales', 'accounting'] as const;
const change = { access: MAY_EDIT_TASKS, params: ById, reply: Done } as const;
const ByItem = ById.extend({ itemId: Id });
const milestone = { ...change, path: '/projects/:id/milestones/:itemId', params: ByItem };

export const projectsApi = defineApi('support', {
  listProjects: {
    ...read,
    path: '/projects',
    summary: 'Lists projects; `q` searches the name',
    query: listQuery(['startDate'], '-startDate').extend({ status: ProjectStatus.optional() }),
    reply: pageOf(Project),
  },
  listProjectChoices: {
    method: 'GET',
    path: '/project-choices',
    summary: `The names of the latest ${MAX_PROJECT_CHOICES} projects, for tagging a record`,
    access: anyOf('tasks:view', 'sales:view', 'accounting:view'),
    reply: z.object({ items: z.array(NamedRef.extend({ status: ProjectStatus })) }),
  },
  getProject: {
    ...read,
    path: '/projects/:id',
    summary: 'One project with its figures',
    follows,
    params: ById,
    reply: Project,
  },
  createProject: {
    method: 'POST',
    path: '/projects',
    summary: 'Adds a project',
    access: MAY_ADD_TASKS,
    body: ProjectInput,
    reply: Project,
    status: 201,
  },
  updateProject: {
    ...change,
    method: 'PATCH',
    path: '/projects/:id',
    summary: 'Changes the given fields',
    body: ProjectChanges,
    reply: Project,
  },
  addMilestone: {
    ...change,
    method: 'POST',
    path: '/projects/:id/milestones',
    summary: 'Adds a milestone',
    body: MilestoneInput,
    reply: Milestone,
    status: 201,
  },
  tickMilestone: {
    ...milestone,
    method: 'PATCH',
    summary: 'Marks a milestone as reached, or not',
    body: z.strictObject({ done: z.boolean() }),
  },
  removeMilestone: { ...milestone, method: 'DELETE', summary: 'Removes a milestone' },
  listTimeEntries: {
    ...read,
    path: '/projects/:id/time',
    summary: 'The time logged on a project',
    params: ById,
    query: listQuery(['date'], '-date').omit({ q: true }),
    reply: pageOf(TimeEntry),
  },
  logTime: {
    ...change,
    method: 'POST',
    path: '/projects/:id/time',
    summary: "Logs the caller's own time",
    body: TimeEntryInput,
    reply: TimeEntry,
    status: 201,
  },
  removeTimeEntry: {
    ...change,
    method: 'DELETE',
    path: '/projects/:id/time/:itemId',
    summary: "Removes the caller's own entry, or with `tasks:manage` anyone's",
    params: ByItem,
  },
  listProjectItems: {
    method: 'GET',
    path: '/projects/:id/items',
    summary: 'The invoices, returns and expenses tagged with a project, in lira without KDV',
    access: allOf('tasks:view', 'accounting:view'),
    follows,
    params: ById,
    query: listQuery(['date'], '-date').omit({ q: true }),
    reply: pageOf(ProjectItem),
  },
  findProject: {
    method: 'GET',
    path: '/references/projects/:id',
    summary: 'Whether the company has this project',
    access: 'internal',
    params: ById,
    reply: z.object({ exists: z.boolean() }),
  },
});

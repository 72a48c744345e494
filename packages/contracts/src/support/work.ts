import * as z from 'zod';
import { allOf, anyOf, type Requirement } from '../kit/access';
import { ById, Done, Id } from '../kit/fields';
import { Attachment, FileBytes, UploadQuery } from '../kit/files';
import { defineApi, type Route } from '../kit/routes';

export const MAY_SEE_TASKS = allOf('tasks:view');
export const MAY_ADD_TASKS = allOf('tasks:view', 'tasks:create');
export const MAY_EDIT_TASKS = allOf('tasks:view', 'tasks:edit');
export const MAY_SEE_TICKETS = allOf('support:view');
export const MAY_EDIT_TICKETS = allOf('support:view', 'support:edit');

/** Lowest first. */
export const Priority = z.enum(['low', 'normal', 'high', 'urgent'], 'Öncelik tanınmıyor');
export type Priority = z.infer<typeof Priority>;

export const PRIORITY_NAMES: Record<Priority, string> = {
  low: 'Düşük',
  normal: 'Normal',
  high: 'Yüksek',
  urgent: 'Acil',
};

/** The comments of one task, or the messages of one ticket. */
export const MAX_MESSAGES = 500;

export const NamedRef = z.object({ id: z.string(), name: z.string() });
export type NamedRef = z.infer<typeof NamedRef>;

/** A user's id, `me` or `none`. */
export const AssigneeFilter = Id.optional();

export const assigneesApi = defineApi('support', {
  listAssignees: {
    method: 'GET',
    path: '/assignees',
    summary: 'The active users who can be given a task, or a ticket',
    access: anyOf('tasks:view', 'support:view'),
    query: z.object({ for: z.enum(['tasks', 'support']) }),
    reply: z.object({ items: z.array(NamedRef) }),
  },
});

const ByAttachment = ById.extend({ attachmentId: Id });

const ATTACHMENT_ROUTES = {
  list: { method: 'GET', params: ById, reply: z.object({ items: z.array(Attachment) }) },
  get: { method: 'GET', params: ByAttachment, reply: FileBytes },
  add: { method: 'POST', params: ById, query: UploadQuery, body: FileBytes, reply: Attachment, status: 201 },
  remove: { method: 'DELETE', params: ByAttachment, reply: Done },
} as const;

export type WorkAttachmentsApi = {
  [K in keyof typeof ATTACHMENT_ROUTES]: (typeof ATTACHMENT_ROUTES)[K] &
    Pick<Route, 'service' | 'name' | 'path' | 'summary' | 'access'>;
};

function attachmentsOf(owner: 'Task' | 'Ticket', see: Requirement, edit: Requirement): WorkAttachmentsApi {
  const noun = owner.toLowerCase();
  const all = { service: 'support', path: `/${noun}s/:id/attachments` } as const;
  const one = { ...all, path: `${all.path}/:attachmentId` };
  const { list, get, add, remove } = ATTACHMENT_ROUTES;
  return {
    list: {
      ...list,
      ...all,
      name: `list${owner}Attachments`,
      access: see,
      summary: `A ${noun}'s attachments`,
    },
    get: { ...get, ...one, name: `get${owner}Attachment`, access: see, summary: 'Downloads an attachment' },
    add: {
      ...add,
      ...all,
      name: `add${owner}Attachment`,
      access: edit,
      summary: 'Attaches a file of up to 10 MB',
    },
    remove: {
      ...remove,
      ...one,
      name: `remove${owner}Attachment`,
      access: edit,
      summary: 'Removes an attachment',
    },
  };
}

export const taskAttachmentsApi = attachmentsOf('Task', MAY_SEE_TASKS, MAY_EDIT_TASKS);
export const ticketAttachmentsApi = attachmentsOf('Ticket', MAY_SEE_TICKETS, MAY_EDIT_TICKETS);

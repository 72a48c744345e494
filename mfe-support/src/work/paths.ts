import type { Direction } from '@ta/contracts';

export const TASKS = '/modules/tasks';
export const PROJECTS = '/modules/projects';
export const SUPPORT = '/modules/support';
export const TICKETS = '/modules/support/list';

export const pathOfTask = ({ id }: { id: string }): string => `${TASKS}/${id}`;
export const pathOfProject = ({ id }: { id: string }): string => `${PROJECTS}/${id}`;
export const pathOfTicket = ({ id }: { id: string }): string => `${SUPPORT}/${id}`;
export const pathOfParty = ({ id }: { id: string }): string => `/modules/customers/${id}`;
export const pathOfDocument = (direction: Direction, id: string): string =>
  `${direction === 'sale' ? '/sales' : '/modules/purchases'}/${id}`;

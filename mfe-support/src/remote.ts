import { defineRemote, lazyExport } from '@ta/module-kit';
import { lazy } from 'react';
import styles from './styles.css';
import { MyTasks } from './tasks/my-tasks';
import { WaitingTickets } from './tickets/waiting-tickets';

export default defineRemote({
  name: 'support',
  styles,
  pages: {
    '/modules/tasks': lazy(() => import('./tasks/tasks-page')),
    '/modules/tasks/add': lazy(() => import('./tasks/add-task-page')),
    '/modules/tasks/:id': lazy(() => import('./tasks/task-page')),
    '/modules/projects': lazy(() => import('./projects/projects-page')),
    '/modules/projects/:id': lazy(() => import('./projects/project-page')),
    '/modules/support': lazy(() => import('./tickets/overview-page')),
    '/modules/support/list': lazyExport(() => import('./tickets/ticket-list'), 'TicketListPage'),
    '/modules/support/create': lazy(() => import('./tickets/create-ticket-page')),
    '/modules/support/reports': lazy(() => import('./tickets/reports-page')),
    '/modules/support/:id': lazy(() => import('./tickets/ticket-page')),
  },
  contributions: {
    'my-tasks': MyTasks,
    'waiting-tickets': WaitingTickets,
    'party-tasks': lazyExport(() => import('./tasks/task-list'), 'TaskList'),
    'party-tickets': lazyExport(() => import('./tickets/ticket-list'), 'TicketList'),
  },
});

import { defineRemote } from '@ta/module-kit';
import { lazy } from 'react';
import styles from './styles.css';
import { MyTasks, TaskList } from './tasks/task-list';
import { TicketList, TicketListPage, WaitingTickets } from './tickets/ticket-list';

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
    '/modules/support/list': TicketListPage,
    '/modules/support/create': lazy(() => import('./tickets/create-ticket-page')),
    '/modules/support/reports': lazy(() => import('./tickets/reports-page')),
    '/modules/support/:id': lazy(() => import('./tickets/ticket-page')),
  },
  contributions: {
    'my-tasks': MyTasks,
    'waiting-tickets': WaitingTickets,
    'party-tasks': TaskList,
    'party-tickets': TicketList,
  },
});

import { taskAttachmentsApi, ticketAttachmentsApi } from '@ta/contracts';
import { Attachments, CompanyCopies, PartyCopies, type ServiceDefinition } from '@ta/service-kit';
import { ProjectItems, projectItemSubscriptions } from './projects/project-items';
import { Projects, TimeEntries } from './projects/project.model';
import { ProjectsController } from './projects/projects.controller';
import { TaskComments, Tasks } from './tasks/task.model';
import { TasksController } from './tasks/tasks.controller';
import { TicketSettings } from './tickets/save-ticket';
import { TargetSettings } from './tickets/targets';
import { TicketMessages, Tickets } from './tickets/ticket.model';
import { TicketsController } from './tickets/tickets.controller';
import { AssigneesController } from './work/assignees.controller';
import { attachmentsController } from './work/attachments.controller';
import { dataPolicy } from './data-policy';

export const supportService: ServiceDefinition = {
  name: 'support',
  data: dataPolicy,
  controllers: [
    TasksController,
    ProjectsController,
    TicketsController,
    AssigneesController,
    attachmentsController(taskAttachmentsApi, (reader, id) => reader.db(Tasks).get(id, 'Görev')),
    attachmentsController(ticketAttachmentsApi, (reader, id) => reader.db(Tickets).get(id, 'Talep')),
  ],
  models: [
    Tasks,
    TaskComments,
    Projects,
    TimeEntries,
    ProjectItems,
    Tickets,
    TicketMessages,
    TargetSettings,
    Attachments,
  ],
  copies: [PartyCopies, CompanyCopies],
  subscriptions: projectItemSubscriptions,
  isUnhurried: true,
  settings: [TicketSettings],
};

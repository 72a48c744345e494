import { TASK_STATUS_NAMES, tasksApi } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Blank, ButtonLink, choicesOf, List, useCan, type ListColumn } from '@ta/ui';
import { ListChecks, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAssigneeFilter } from '../work/assignees';
import { pathOfTask, TASKS } from '../work/paths';
import { PRIORITY_FILTER, PriorityBadge } from '../work/priority';
import { TaskDue, TaskStatusBadge } from './task-status';

const COLUMNS: ListColumn<typeof tasksApi.listTasks>[] = [
  {
    header: 'No',
    sort: 'number',
    from: 'md',
    cell: ({ number }) => <span className="text-muted">{number}</span>,
  },
  { header: 'Görev', grow: true, link: true, cell: ({ title }) => title },
  { header: 'Sorumlu', from: 'lg', cell: ({ assignee }) => assignee?.name ?? <Blank /> },
  {
    header: 'Öncelik',
    sort: 'priority',
    from: 'md',
    cell: ({ priority }) => <PriorityBadge priority={priority} />,
  },
  {
    header: 'Son tarih',
    exported: [{ header: 'Son tarih', cell: ({ dueDate }) => dueDate && formatDate(dueDate) }],
    sort: 'dueDate',
    from: 'sm',
    cell: (task) => (task.dueDate ? <TaskDue task={task} /> : <Blank />),
  },
  { header: 'Durum', cell: ({ status }) => <TaskStatusBadge status={status} /> },
];

export const NO_TASKS = {
  icon: ListChecks,
  title: 'Henüz görev yok',
  description: 'Yapılacak işi yazın, bir sorumlu ve son tarih verin; bitene kadar buradan izleyin.',
};

type Owner = Partial<Record<'partyId' | 'projectId', string>>;

export function NewTaskLink({ partyId, projectId }: Owner): ReactNode {
  if (!useCan()(tasksApi.createTask)) return null;
  const query = partyId ? `?partyId=${partyId}` : projectId ? `?projectId=${projectId}` : '';
  return (
    <ButtonLink
      icon={Plus}
      to={`${TASKS}/add${query}`}
      {...(query ? { size: 'sm' } : { variant: 'primary' })}
    >
      Yeni görev
    </ButtonLink>
  );
}

/** All tasks, or those of one party or project. */
export function TaskList({ partyId, projectId }: Owner): ReactNode {
  const isPart = Boolean(partyId ?? projectId);
  const assignee = useAssigneeFilter('tasks');
  const status = {
    name: 'status',
    label: 'Durum',
    all: 'Tüm durumlar',
    choices: choicesOf(TASK_STATUS_NAMES),
  };
  return (
    <List
      route={tasksApi.listTasks}
      label="Görevler"
      fixed={{ query: { ...(partyId && { partyId }), ...(projectId && { projectId }) } }}
      columns={COLUMNS}
      rowHref={pathOfTask}
      search={isPart ? undefined : 'Başlık ya da no'}
      filters={isPart ? [status] : [status, assignee, PRIORITY_FILTER]}
      actions={isPart && <NewTaskLink partyId={partyId} projectId={projectId} />}
      empty={NO_TASKS}
    />
  );
}

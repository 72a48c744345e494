import { mayWorkOnTask, TASK_STATUS_NAMES, tasksApi, type Task, type TaskStatus } from '@ta/contracts';
import { Badge, useCommand, useMe, useToast, type Tone } from '@ta/ui';
import type { ReactNode } from 'react';
import { DueBadge } from '../work/due-badge';

export const TASK_TONES: Record<TaskStatus, Tone> = {
  todo: 'neutral',
  doing: 'info',
  review: 'warn',
  done: 'good',
};

export function TaskStatusBadge({ status }: { status: TaskStatus }): ReactNode {
  return <Badge tone={TASK_TONES[status]}>{TASK_STATUS_NAMES[status]}</Badge>;
}

export function TaskDue({ task: { dueDate, status } }: { task: Task }): ReactNode {
  return dueDate && <DueBadge date={dueDate} isDone={status === 'done'} />;
}

export function useMayWorkOn(): (task: Task) => boolean {
  const me = useMe();
  return (task) => mayWorkOnTask(me, task);
}

export function useTaskMover(): (task: Task, status: TaskStatus) => void {
  const toast = useToast();
  const command = useCommand(tasksApi.moveTask, ({ title, status }) =>
    toast(`${title}: ${TASK_STATUS_NAMES[status]}`),
  );
  return ({ id, version }, status) => {
    // The screen may not show the user's own last move yet, and that is no conflict.
    const own = command.data?.id === id ? command.data.version : 0;
    if (!command.isPending)
      command.mutate({ params: { id }, body: { status, version: Math.max(version, own) } });
  };
}

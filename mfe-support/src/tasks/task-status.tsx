import { mayWorkOnTask, TASK_STATUS_NAMES, tasksApi, type Task, type TaskStatus } from '@ta/contracts';
import { Badge, useCommandQueue, useMe, useToast, type Tone } from '@ta/ui';
import { useRef, type ReactNode } from 'react';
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
  // The screen may not show the user's own moves yet, and that is no conflict.
  const ownVersions = useRef(new Map<string, number>());
  const enqueue = useCommandQueue(tasksApi.moveTask, ({ id, version, title, status }) => {
    ownVersions.current.set(id, version);
    toast(`${title}: ${TASK_STATUS_NAMES[status]}`);
  });
  return ({ id, version }, status) =>
    enqueue(`${id} ${status}`, () => ({
      params: { id },
      body: { status, version: Math.max(version, ownVersions.current.get(id) ?? 0) },
    }));
}

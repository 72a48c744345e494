import { TASK_STATUS_NAMES, tasksApi } from '@ta/contracts';
import { Card, EmptyState, Loaded, TextLink, useApiQuery } from '@ta/ui';
import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { PanelRow } from '../work/layout';
import { pathOfTask, TASKS } from '../work/paths';
import { TaskDue } from './task-status';

const PANEL_ROWS = 5;

export function MyTasks(): ReactNode {
  const mine = useApiQuery(tasksApi.listTasks, {
    query: { assignee: 'me', open: 'true', sort: 'dueDate', limit: PANEL_ROWS },
  });
  const total = mine.data?.total ?? 0;
  return (
    <Card
      flush
      title={total > PANEL_ROWS ? `Görevlerim (${total})` : 'Görevlerim'}
      className="h-full"
      actions={<TextLink to={`${TASKS}?assignee=me`}>Panoda aç</TextLink>}
    >
      <Loaded query={mine}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState
              icon={ListChecks}
              title="Bekleyen göreviniz yok"
              description="Size atanan görevler burada görünür."
            />
          ) : (
            <ul className="divide-y">
              {items.map((task) => (
                <PanelRow
                  key={task.id}
                  to={pathOfTask(task)}
                  title={task.title}
                  hint={(task.project ?? task.party)?.name ?? TASK_STATUS_NAMES[task.status]}
                >
                  <TaskDue task={task} />
                </PanelRow>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}

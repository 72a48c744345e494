import { TASK_STATUS_NAMES, TaskFilters, tasksApi, type Task } from '@ta/contracts';
import {
  acceptedBy,
  Board,
  Card,
  EmptyState,
  Loaded,
  Page,
  SearchBox,
  Segmented,
  SelectBox,
  TextLink,
  useApiQuery,
  useUrlState,
  type Choice,
} from '@ta/ui';
import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAssigneeFilter } from '../work/assignees';
import { pathOfTask, TASKS } from '../work/paths';
import { PRIORITY_FILTER, PriorityBadge } from '../work/priority';
import { NewTaskLink, NO_TASKS, TaskList } from './task-list';
import { TASK_TONES, TaskDue, useMayWorkOn, useTaskMover } from './task-status';

const VIEWS: Choice[] = [
  { value: '', label: 'Pano' },
  { value: 'list', label: 'Liste' },
];

export default function TasksPage(): ReactNode {
  const [{ view }, updateUrl] = useUrlState();
  const isList = view === 'list';
  return (
    <Page
      title="Görevler"
      description="Kim, neyi, ne zamana kadar yapacak"
      actions={
        <>
          <Segmented
            label="Görünüm"
            choices={VIEWS}
            value={isList ? 'list' : ''}
            onChange={(next) => updateUrl({ view: next, status: '', sort: '' })}
          />
          <NewTaskLink />
        </>
      }
    >
      {isList ? <TaskList /> : <TaskBoard />}
    </Page>
  );
}

function TaskBoard(): ReactNode {
  const [url, updateUrl] = useUrlState();
  const chosen = acceptedBy(TaskFilters, url);
  const board = useApiQuery(tasksApi.getTaskBoard, { query: chosen }, { keepPrevious: true });
  const filters = [useAssigneeFilter('tasks'), PRIORITY_FILTER];
  const [move, mayWorkOn] = [useTaskMover(), useMayWorkOn()];

  return (
    <>
      <div className="flex flex-wrap gap-2">
        <SearchBox placeholder="Başlık ya da no" value={chosen.q ?? ''} onChange={(q) => updateUrl({ q })} />
        {filters.map(({ name, label, all, choices }) => (
          <SelectBox
            key={name}
            dense
            aria-label={label}
            className="max-sm:flex-1 sm:w-44"
            choices={[{ value: '', label: all }, ...choices]}
            value={chosen[name] ?? ''}
            onChange={({ target }) => updateUrl({ [name]: target.value })}
          />
        ))}
      </div>
      <Loaded query={board}>
        {({ columns }) =>
          columns.every(({ count }) => count === 0) ? (
            <Card flush>
              <EmptyState
                {...NO_TASKS}
                {...(Object.keys(chosen).length > 0 && {
                  title: 'Eşleşen görev yok',
                  description: 'Aramayı ya da filtreleri değiştirin.',
                })}
              />
            </Card>
          ) : (
            <Board
              label="Görev panosu"
              columns={columns.map(({ status, count, items }) => ({
                id: status,
                title: TASK_STATUS_NAMES[status],
                tone: TASK_TONES[status],
                count,
                items,
                footer: count > items.length && (
                  <TextLink className="underline" to={`${TASKS}?view=list&status=${status}`}>
                    Tümünü listede aç
                  </TextLink>
                ),
              }))}
              titleOf={({ title }) => title}
              hrefOf={pathOfTask}
              renderCard={(task) => <CardBody task={task} />}
              onMove={move}
              mayMove={mayWorkOn}
            />
          )
        }
      </Loaded>
    </>
  );
}

function CardBody({ task }: { task: Task }): ReactNode {
  const { project, party, priority, assignee, checklist } = task;
  return (
    <>
      <p className="mt-0.5 truncate text-xs text-muted">{(project ?? party)?.name}</p>
      <div className="mt-2 flex flex-wrap gap-1 empty:hidden">
        {priority !== 'normal' && <PriorityBadge priority={priority} />}
        <TaskDue task={task} />
      </div>
      <div className="mt-2 flex items-center justify-between gap-2 text-xs text-muted">
        <span className="truncate">{assignee?.name ?? 'Atanmadı'}</span>
        {checklist.length > 0 && (
          <span className="flex shrink-0 items-center gap-1 tabular-nums">
            <ListChecks role="img" aria-label="Kontrol listesi" className="size-3.5" />
            {checklist.filter(({ done }) => done).length}/{checklist.length}
          </span>
        )}
      </div>
    </>
  );
}

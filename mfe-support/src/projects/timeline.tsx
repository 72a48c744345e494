import { MAX_PAGE_SIZE, tasksApi, type Project, type Task } from '@ta/contracts';
import { addDays, daysBetween, formatDate, type BusinessDate } from '@ta/domain';
import { Card, cx, Loaded, useApiQuery, useToday } from '@ta/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { pathOfTask } from '../work/paths';

const SHORTEST_DAYS = 7;

const STATES = {
  done: { name: 'Tamamlandı', colour: 'bg-faint' },
  planned: { name: 'Planlandı', colour: 'bg-accent' },
  late: { name: 'Gecikti', colour: 'bg-bad' },
};

interface Span {
  id: string;
  title: string;
  from: BusinessDate;
  to: BusinessDate;
  done: boolean;
  /** A task's page; a milestone has none. */
  href?: string;
}

function spansOf({ milestones }: Project, tasks: Task[]): Span[] {
  const ofTasks = tasks.flatMap((task): Span[] => {
    const [from, to] = [task.startDate ?? task.dueDate, task.dueDate ?? task.startDate];
    return from && to
      ? [{ id: task.id, title: task.title, from, to, done: task.status === 'done', href: pathOfTask(task) }]
      : [];
  });
  return [...ofTasks, ...milestones.map(({ date, ...rest }) => ({ ...rest, from: date, to: date }))].sort(
    (a, b) => (a.from + a.to).localeCompare(b.from + b.to),
  );
}

export function TimelineCard({ project }: { project: Project }): ReactNode {
  const tasks = useApiQuery(tasksApi.listTasks, {
    query: { projectId: project.id, sort: 'dueDate', limit: MAX_PAGE_SIZE },
  });
  return (
    <Card
      title="Zaman çizelgesi"
      description={tasks.data?.next && `Son tarihi en erken ${MAX_PAGE_SIZE} görev`}
    >
      <Loaded query={tasks}>
        {({ items }) => <Timeline project={project} spans={spansOf(project, items)} />}
      </Loaded>
    </Card>
  );
}

function Timeline({
  project: { startDate, endDate },
  spans,
}: {
  project: Project;
  spans: Span[];
}): ReactNode {
  const today = useToday();
  if (spans.length === 0)
    return <p className="text-table text-muted">Aşamalar ve tarihi olan görevler burada görünür.</p>;

  const dates = [
    startDate,
    endDate ?? addDays(startDate, SHORTEST_DAYS),
    ...spans.flatMap(({ from, to }) => [from, to]),
  ].sort();
  const [first = startDate, last = startDate] = [dates[0], dates.at(-1)];
  const shareOf = (days: number): string => `${(days / (daysBetween(first, last) + 1)) * 100}%`;
  const middleOf = (date: BusinessDate): string => shareOf(daysBetween(first, date) + 0.5);
  const row = 'grid gap-x-4 sm:grid-cols-[15rem_minmax(0,1fr)]';

  return (
    <div className="text-table">
      <div className={row}>
        <div className="flex justify-between border-b pb-1 text-xs text-muted tabular-nums sm:col-start-2">
          <span>{formatDate(first)}</span>
          <span>{formatDate(last)}</span>
        </div>
      </div>
      <ul>
        {spans.map(({ id, title, from, to, done, href }) => {
          const { name, colour } = STATES[done ? 'done' : to < today ? 'late' : 'planned'];
          const label = `${[...new Set([from, to])].map(formatDate).join(' – ')} · ${name}`;
          return (
            <li key={id} className={cx(row, 'items-center')}>
              {href ? (
                <Link to={href} className="truncate rounded-sm py-0.5 hover:text-accent">
                  {title}
                </Link>
              ) : (
                <span className="truncate py-0.5 font-semibold">{title}</span>
              )}
              <div role="img" aria-label={label} title={label} className="relative h-6 sm:h-8">
                {today >= first && today <= last && (
                  <span className="absolute inset-y-0 w-px bg-warn" style={{ left: middleOf(today) }} />
                )}
                <span
                  className={cx(
                    'absolute top-1/2 h-3 -translate-y-1/2',
                    colour,
                    href ? 'min-w-1 rounded-sm' : 'w-3 -translate-x-1/2 rotate-45',
                  )}
                  style={
                    href
                      ? { left: shareOf(daysBetween(first, from)), width: shareOf(daysBetween(from, to) + 1) }
                      : { left: middleOf(to) }
                  }
                />
              </div>
            </li>
          );
        })}
      </ul>
      <ul
        aria-hidden
        className="mt-3 flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted *:flex *:items-center *:gap-1.5"
      >
        {Object.values(STATES).map(({ name, colour }) => (
          <li key={name}>
            <span className={cx('h-2 w-3 rounded-xs', colour)} />
            {name}
          </li>
        ))}
        <li>
          <span className="size-2 rotate-45 bg-accent" />
          Aşama
        </li>
        <li>
          <span className="h-3 w-px bg-warn" />
          Bugün
        </li>
      </ul>
    </div>
  );
}

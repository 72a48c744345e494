import { projectsApi, type Project } from '@ta/contracts';
import { formatDate, formatMoney, formatNumber } from '@ta/domain';
import {
  Amount,
  Button,
  Card,
  Facts,
  Figure,
  FigureRow,
  Loaded,
  Page,
  Tabs,
  TextLink,
  useApiQuery,
  useCan,
} from '@ta/ui';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { TaskList } from '../tasks/task-list';
import { WithSide } from '../work/layout';
import { pathOfParty, PROJECTS } from '../work/paths';
import { ItemList } from './item-list';
import { MilestonesCard } from './milestones-card';
import { ProjectDialog } from './project-dialog';
import { ProjectStatusBadge } from './project-status';
import { TimeList } from './time-list';
import { TimelineCard } from './timeline';

export default function ProjectPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(projectsApi.getProject, { params: { id } })}>
      {(project) => <ProjectView key={id} project={project} />}
    </Loaded>
  );
}

function ProjectView({ project }: { project: Project }): ReactNode {
  const { id, name, status, actuals } = project;
  const mayEdit = useCan()(projectsApi.updateProject);
  const [editing, setEditing] = useState<Project | null>(null);
  const stopEditing = (): void => setEditing(null);
  return (
    <Page
      title={name}
      badge={<ProjectStatusBadge status={status} />}
      back={{ to: PROJECTS, label: 'Projeler' }}
      actions={
        mayEdit && (
          <Button icon={Pencil} onClick={() => setEditing(project)}>
            Düzenle
          </Button>
        )
      }
    >
      <Figures project={project} />
      <Tabs
        label="Proje bölümleri"
        tabs={[
          { id: 'plan', title: 'Plan', content: <Plan project={project} /> },
          { id: 'tasks', title: 'Görevler', content: <TaskList projectId={id} /> },
          { id: 'time', title: 'Süre', content: <TimeList id={id} /> },
          ...(actuals ? [{ id: 'money', title: 'Fatura ve masraflar', content: <ItemList id={id} /> }] : []),
        ]}
      />
      {editing && <ProjectDialog editing={editing} onSaved={stopEditing} onClose={stopEditing} />}
    </Page>
  );
}

function BudgetLeft({ left }: { left: string | null }): ReactNode {
  if (left === null) return 'Bütçe girilmemiş';
  if (!left.startsWith('-')) return `Bütçeden kalan ${formatMoney(left)}`;
  return <span className="font-medium text-bad">Bütçe {formatMoney(left.slice(1))} aşıldı</span>;
}

function Figures({ project: { tasks, hours, actuals } }: { project: Project }): ReactNode {
  return (
    <FigureRow>
      <Figure label="Biten görev" value={`${tasks.done}/${tasks.total}`} />
      <Figure label="Harcanan süre" value={`${formatNumber(hours)} saat`} />
      {actuals && (
        <>
          <Figure
            label="Gider"
            value={<Amount value={actuals.cost} />}
            hint={<BudgetLeft left={actuals.left} />}
          />
          <Figure
            label="Gelir"
            value={<Amount value={actuals.income} />}
            hint={
              <>
                Gider düşülünce <Amount value={actuals.profit} />
              </>
            }
          />
        </>
      )}
    </FigureRow>
  );
}

function Plan({ project }: { project: Project }): ReactNode {
  const { party, startDate, endDate, budget, description } = project;
  return (
    <WithSide
      side={
        <>
          <MilestonesCard project={project} />
          <Card title="Proje bilgileri">
            <Facts
              facts={[
                ['Müşteri', party && <TextLink to={pathOfParty(party)}>{party.name}</TextLink>],
                ['Başlangıç', formatDate(startDate)],
                ['Bitiş', endDate && formatDate(endDate)],
                ['Gider bütçesi', budget && formatMoney(budget)],
                ['Açıklama', description],
              ]}
            />
          </Card>
        </>
      }
    >
      <TimelineCard project={project} />
    </WithSide>
  );
}

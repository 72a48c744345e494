import { projectsApi } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, Blank, Button, List, Page, useCan, useLinkedDialog, type ListColumn } from '@ta/ui';
import { FolderKanban, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { pathOfProject } from '../work/paths';
import { ProjectDialog } from './project-dialog';
import { PROJECT_STATUSES, ProjectStatusBadge } from './project-status';

type Column = ListColumn<typeof projectsApi.listProjects>;

const COST: Column = {
  header: 'Gider',
  numeric: true,
  from: 'md',
  cell: ({ actuals }) =>
    actuals && (
      <Amount value={actuals.cost} blankIfZero className={actuals.left?.startsWith('-') ? 'text-bad' : ''} />
    ),
};

const COLUMNS: Column[] = [
  { header: 'Proje', grow: true, cell: ({ name }) => name },
  {
    header: 'Müşteri',
    from: 'lg',
    cell: ({ party }) => (party ? <span className="block max-w-56 truncate">{party.name}</span> : <Blank />),
  },
  { header: 'Başlangıç', sort: 'startDate', from: 'lg', cell: ({ startDate }) => formatDate(startDate) },
  { header: 'Bitiş', from: 'md', cell: ({ endDate }) => (endDate ? formatDate(endDate) : <Blank />) },
  {
    header: 'Biten görev',
    exported: [
      { header: 'Biten görev', numeric: true, cell: ({ tasks }) => tasks.done },
      { header: 'Toplam görev', numeric: true, cell: ({ tasks }) => tasks.total },
    ],
    numeric: true,
    from: 'sm',
    cell: ({ tasks }) => `${tasks.done}/${tasks.total}`,
  },
  {
    header: 'Bütçe',
    numeric: true,
    from: 'sm',
    cell: ({ budget }) => (budget ? <Amount value={budget} /> : <Blank />),
  },
  COST,
  { header: 'Durum', cell: ({ status }) => <ProjectStatusBadge status={status} /> },
];

export default function ProjectsPage(): ReactNode {
  const [can, navigate] = [useCan(), useNavigate()];
  const [isAdding, setAdding] = useLinkedDialog('add');
  return (
    <Page
      title="Projeler"
      description="Takvimi, görevleri, harcanan süresi ve bütçesiyle işleriniz"
      actions={
        can(projectsApi.createProject) && (
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            Yeni proje
          </Button>
        )
      }
    >
      <List
        route={projectsApi.listProjects}
        label="Projeler"
        columns={COLUMNS.filter((column) => column !== COST || can(projectsApi.listProjectItems))}
        rowHref={pathOfProject}
        search="Proje adı"
        filters={[{ name: 'status', label: 'Durum', all: 'Tüm durumlar', choices: PROJECT_STATUSES }]}
        empty={{
          icon: FolderKanban,
          title: 'Henüz proje yok',
          description: 'Bir proje açın; görevleri, faturaları ve masrafları ona bağlayıp bütçesini izleyin.',
        }}
      />
      {isAdding && (
        <ProjectDialog
          onClose={() => setAdding(false)}
          onSaved={(project) => void navigate(pathOfProject(project))}
        />
      )}
    </Page>
  );
}

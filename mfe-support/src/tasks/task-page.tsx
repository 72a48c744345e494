import { TASK_STATUS_NAMES, taskAttachmentsApi, tasksApi, type Reply, type Task } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import {
  Button,
  Card,
  choicesOf,
  ConfirmDialog,
  Dialog,
  Facts,
  Loaded,
  Page,
  Segmented,
  TextLink,
  useApiQuery,
  useCan,
  useCommand,
} from '@ta/ui';
import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { WorkAttachments } from '../work/attachments';
import { Moment, Prose, WithSide } from '../work/layout';
import { pathOfDocument, pathOfParty, pathOfProject, TASKS } from '../work/paths';
import { PriorityBadge } from '../work/priority';
import { ChecklistCard, CommentsCard } from './task-cards';
import { TaskForm } from './task-form';
import { TaskDue, TaskStatusBadge, useMayWorkOn, useTaskMover } from './task-status';

export default function TaskPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(tasksApi.getTask, { params: { id } })}>
      {(task) => <TaskView key={id} task={task} />}
    </Loaded>
  );
}

function TaskView({ task }: { task: Reply<typeof tasksApi.getTask> }): ReactNode {
  const { id, number, title, status, description, comments } = task;
  const move = useTaskMover();
  const [mayEdit, mayWork] = [useCan()(tasksApi.updateTask), useMayWorkOn()(task)];
  const [editing, setEditing] = useState<Task | null>(null);
  const stopEditing = (): void => setEditing(null);

  return (
    <Page
      title={title}
      badge={<TaskStatusBadge status={status} />}
      description={number}
      back={{ to: TASKS, label: 'Görevler' }}
      actions={
        <>
          <DeleteButton task={task} />
          {mayEdit && (
            <Button icon={Pencil} onClick={() => setEditing(task)}>
              Düzenle
            </Button>
          )}
        </>
      }
    >
      {mayWork && (
        <div className="flex">
          <Segmented
            label="Durum"
            choices={choicesOf(TASK_STATUS_NAMES)}
            value={status}
            onChange={(next) => move(task, next)}
          />
        </div>
      )}
      <WithSide
        side={
          <>
            <Details task={task} />
            <WorkAttachments routes={taskAttachmentsApi} id={id} />
          </>
        }
      >
        {description && (
          <Card title="Açıklama">
            <Prose>{description}</Prose>
          </Card>
        )}
        <ChecklistCard task={task} mayTick={mayWork} />
        <CommentsCard id={id} comments={comments} mayWrite={mayWork} />
      </WithSide>
      {editing && (
        <Dialog title="Görevi düzenle" onClose={stopEditing}>
          <TaskForm editing={editing} cancel={stopEditing} onSaved={stopEditing} />
        </Dialog>
      )}
    </Page>
  );
}

function Details({ task }: { task: Task }): ReactNode {
  const {
    assignee,
    priority,
    startDate,
    dueDate,
    project,
    party,
    document,
    createdBy,
    createdAt,
    completedAt,
  } = task;
  return (
    <Card title="Görev bilgileri">
      <Facts
        facts={[
          ['Sorumlu', assignee?.name],
          ['Öncelik', <PriorityBadge priority={priority} />],
          ['Başlangıç', startDate && formatDate(startDate)],
          ['Son tarih', dueDate && <TaskDue task={task} />],
          ['Proje', project && <TextLink to={pathOfProject(project)}>{project.name}</TextLink>],
          ['Cari', party && <TextLink to={pathOfParty(party)}>{party.name}</TextLink>],
          [
            'Belge',
            document && (
              <TextLink to={pathOfDocument(document.direction, document.id)}>{document.name}</TextLink>
            ),
          ],
          ['Ekleyen', createdBy],
          ['Eklenme', <Moment at={createdAt} />],
          ['Tamamlanma', completedAt && <Moment at={completedAt} />],
        ]}
      />
    </Card>
  );
}

function DeleteButton({ task: { id, title } }: { task: Task }): ReactNode {
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);
  const remove = useCommand(tasksApi.deleteTask, () => void navigate(TASKS, { replace: true }));
  if (!useCan()(tasksApi.deleteTask)) return null;
  return (
    <>
      <Button variant="ghost" icon={Trash2} onClick={() => setAsking(true)}>
        Sil
      </Button>
      {isAsking && (
        <ConfirmDialog
          danger
          title="Görev silinsin mi?"
          confirmLabel="Görevi sil"
          busy={remove.isPending}
          onClose={() => setAsking(false)}
          onConfirm={() => remove.mutate({ params: { id } })}
        >
          “{title}”, yorumları ve ekleriyle birlikte kalıcı olarak silinir.
        </ConfirmDialog>
      )}
    </>
  );
}

import { Card, Page, useUrlState } from '@ta/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { pathOfTask, TASKS } from '../work/paths';
import { TaskForm } from './task-form';

export default function AddTaskPage(): ReactNode {
  const [{ partyId = '', projectId = '' }] = useUrlState();
  const navigate = useNavigate();
  return (
    <Page narrow title="Yeni görev" back={{ to: TASKS, label: 'Görevler' }}>
      <Card>
        <TaskForm
          preset={{ partyId, projectId }}
          cancel={TASKS}
          onSaved={(task) => void navigate(pathOfTask(task), { replace: true })}
        />
      </Card>
    </Page>
  );
}

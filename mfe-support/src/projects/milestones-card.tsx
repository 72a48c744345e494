import { MilestoneInput, projectsApi, type Project } from '@ta/contracts';
import { Button, Card, DateField, Form, TextField, useApi, useApiForm, useCan, useCommand } from '@ta/ui';
import type { ReactNode } from 'react';
import { DueBadge } from '../work/due-badge';
import { TickedList } from '../work/ticked-list';

export function MilestonesCard({ project: { id, milestones } }: { project: Project }): ReactNode {
  const api = useApi();
  const mayEdit = useCan()(projectsApi.addMilestone);
  const [tick, remove] = [useCommand(projectsApi.tickMilestone), useCommand(projectsApi.removeMilestone)];
  const form = useApiForm({
    schema: MilestoneInput,
    defaultValues: { title: '', date: '' },
    save: (body, options) => api(projectsApi.addMilestone, { params: { id }, body }, options),
    onSaved: (): void => form.fields.reset(),
    clearOnEdit: true,
  });
  return (
    <Card title="Aşamalar">
      <TickedList
        items={milestones}
        empty="Henüz aşama yok."
        mayEdit={mayEdit}
        onTick={(itemId, done) => tick.mutate({ params: { id, itemId }, body: { done } })}
        onRemove={(itemId) => remove.mutate({ params: { id, itemId } })}
        renderEnd={({ date, done }) => <DueBadge date={date} isDone={done} />}
      />
      {mayEdit && (
        <Form form={form} enter="submit" className="mt-3">
          <div className="grid grid-cols-[minmax(0,1fr)_auto] gap-2">
            <TextField
              dense
              hideLabel
              name="title"
              label="Yeni aşama"
              placeholder="Yeni aşama"
              className="col-span-2"
            />
            <DateField dense hideLabel name="date" label="Aşama tarihi" />
            <Button type="submit" size="sm" busy={form.isSaving}>
              Ekle
            </Button>
          </div>
        </Form>
      )}
    </Card>
  );
}

import { ChecklistItemInput, TaskCommentInput, tasksApi, type Task, type TaskComment } from '@ta/contracts';
import { Button, Card, Form, TextAreaField, TextField, useApi, useApiForm, useCan, useCommand } from '@ta/ui';
import type { ReactNode } from 'react';
import { Message } from '../work/layout';
import { TickedList } from '../work/ticked-list';

export function ChecklistCard({
  task: { id, checklist },
  mayTick,
}: {
  task: Task;
  mayTick: boolean;
}): ReactNode {
  const api = useApi();
  const mayEdit = useCan()(tasksApi.addChecklistItem);
  const [tick, remove] = [useCommand(tasksApi.tickChecklistItem), useCommand(tasksApi.removeChecklistItem)];
  const form = useApiForm({
    schema: ChecklistItemInput,
    defaultValues: { title: '' },
    save: (body, options) => api(tasksApi.addChecklistItem, { params: { id }, body }, options),
    onSaved: (): void => form.fields.resetField('title'),
    clearOnEdit: true,
  });
  const count = `${checklist.filter(({ done }) => done).length}/${checklist.length}`;
  return (
    <Card
      title="Kontrol listesi"
      actions={checklist.length > 0 && <span className="text-muted tabular-nums">{count}</span>}
    >
      <TickedList
        items={checklist}
        empty="Bu görev adımlara bölünmemiş."
        mayEdit={mayEdit}
        mayTick={mayTick}
        onTick={(itemId, done) => tick.mutate({ params: { id, itemId }, body: { done } })}
        onRemove={(itemId) => remove.mutate({ params: { id, itemId } })}
      />
      {mayEdit && (
        <Form form={form} enter="submit" className="mt-3">
          <div className="flex gap-2">
            <TextField
              dense
              hideLabel
              name="title"
              label="Yeni adım"
              placeholder="Yeni adım"
              className="flex-1"
            />
            <Button type="submit" size="sm" busy={form.isSaving}>
              Ekle
            </Button>
          </div>
        </Form>
      )}
    </Card>
  );
}

export function CommentsCard({
  id,
  comments,
  mayWrite,
}: {
  id: string;
  comments: TaskComment[];
  mayWrite: boolean;
}): ReactNode {
  const api = useApi();
  const form = useApiForm({
    schema: TaskCommentInput,
    defaultValues: { text: '' },
    save: (body, options) => api(tasksApi.addTaskComment, { params: { id }, body }, options),
    onSaved: (): void => form.fields.resetField('text'),
    clearOnEdit: true,
  });
  return (
    <Card flush title="Yorumlar">
      <ul className="divide-y border-b empty:hidden">
        {comments.map(({ id: key, ...comment }) => (
          <Message key={key} {...comment} />
        ))}
      </ul>
      {mayWrite ? (
        <Form form={form} className="p-4">
          <TextAreaField hideLabel name="text" label="Yorumunuz" placeholder="Yorum yazın" rows={2} />
          <Button type="submit" className="self-end" busy={form.isSaving}>
            Yorum ekle
          </Button>
        </Form>
      ) : (
        comments.length === 0 && <p className="p-4 text-table text-muted">Yorum yazılmamış.</p>
      )}
    </Card>
  );
}

import { assigneesApi, type NamedRef } from '@ta/contracts';
import { SelectField, useApiQuery, useMe, type Choice, type ListFilter } from '@ta/ui';
import type { ReactNode } from 'react';

type Work = 'tasks' | 'support';

function useAssignees(work: Work): Choice[] {
  const { data } = useApiQuery(assigneesApi.listAssignees, { query: { for: work } });
  return data?.items.map(({ id, name }) => ({ value: id, label: name })) ?? [];
}

/** `current` stays on offer even if they have left. */
export function AssigneeField({ work, current }: { work: Work; current?: NamedRef | null }): ReactNode {
  const choices = useAssignees(work);
  if (current && !choices.some(({ value }) => value === current.id))
    choices.push({ value: current.id, label: current.name });
  return (
    <SelectField name="assigneeId" label="Sorumlu" choices={[{ value: '', label: 'Atanmadı' }, ...choices]} />
  );
}

export function useAssigneeFilter(work: Work): ListFilter {
  const { id } = useMe();
  const others = useAssignees(work).filter(({ value }) => value !== id);
  return {
    name: 'assignee',
    label: 'Sorumlu',
    all: 'Herkes',
    asSelect: true,
    choices: [{ value: 'me', label: 'Bana atananlar' }, { value: 'none', label: 'Atanmayanlar' }, ...others],
  };
}

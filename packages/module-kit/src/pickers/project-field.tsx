import { projectsApi, type Reply } from '@ta/contracts';
import { SelectField, TextLink, useApiQuery, useCan, type FieldProps } from '@ta/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';

function useProjects(isNeeded = true): Reply<typeof projectsApi.listProjectChoices>['items'] {
  const enabled = useCan()(projectsApi.listProjectChoices) && isNeeded;
  return useApiQuery(projectsApi.listProjectChoices, {}, { enabled }).data?.items ?? [];
}

/** A form field that holds a project's id. A company with no open project is not shown it. */
export function ProjectField(props: FieldProps & { dense?: boolean }): ReactNode {
  const chosen = useWatch<Record<string, string | null>>({ name: props.name });
  const choices = useProjects()
    .filter(({ id, status }) => id === chosen || status === 'active' || status === 'paused')
    .map(({ id, name }) => ({ value: id, label: name }));
  if (choices.length === 0) return null;
  return <SelectField {...props} choices={[{ value: '', label: 'Proje yok' }, ...choices]} />;
}

/** Names the project that a record is tagged with, if any. */
export function ProjectTag({ id }: { id: string | null | undefined }): ReactNode {
  const project = useProjects(Boolean(id)).find((each) => each.id === id);
  const mayOpen = useCan()(projectsApi.getProject);
  if (!project) return null;
  return (
    <p className="text-table text-muted print:hidden">
      Proje:{' '}
      {mayOpen ? (
        <TextLink className="underline" to={`/modules/projects/${project.id}`}>
          {project.name}
        </TextLink>
      ) : (
        project.name
      )}
    </p>
  );
}

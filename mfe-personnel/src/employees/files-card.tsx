import { employeesApi } from '@ta/contracts';
import { AttachmentsCard, useApi, useApiQuery, useCommand, useDownload } from '@ta/ui';
import type { ReactNode } from 'react';

export function FilesCard({ params }: { params: { id: string } }): ReactNode {
  const [send, download, remove] = [
    useApi(),
    useDownload(employeesApi.getEmployeeFile),
    useCommand(employeesApi.removeEmployeeFile),
  ];
  return (
    <AttachmentsCard
      query={useApiQuery(employeesApi.listEmployeeFiles, { params })}
      onAdd={(name, body) => send(employeesApi.addEmployeeFile, { params, query: { name }, body })}
      onDownload={({ id, name }) =>
        download.mutate({ args: { params: { ...params, attachmentId: id } }, name })
      }
      onRemove={({ id }) => remove.mutate({ params: { ...params, attachmentId: id } })}
    />
  );
}

import type { WorkAttachmentsApi } from '@ta/contracts';
import { AttachmentsCard, useApi, useApiQuery, useCan, useCommand, useDownload } from '@ta/ui';
import type { ReactNode } from 'react';

export function WorkAttachments({ routes, id }: { routes: WorkAttachmentsApi; id: string }): ReactNode {
  const api = useApi();
  const download = useDownload(routes.get);
  const remove = useCommand(routes.remove);
  const mayEdit = useCan()(routes.add);
  return (
    <AttachmentsCard
      query={useApiQuery(routes.list, { params: { id } })}
      onDownload={({ id: attachmentId, name }) =>
        download.mutate({ args: { params: { id, attachmentId } }, name })
      }
      {...(mayEdit && {
        onAdd: (name, body) => api(routes.add, { params: { id }, query: { name }, body }),
        onRemove: ({ id: attachmentId }) => remove.mutate({ params: { id, attachmentId } }),
      })}
    />
  );
}

import { documentAttachmentsApi as routes } from '@ta/contracts';
import { AttachmentsCard, useApi, useApiQuery, useCan, useCommand, useDownload } from '@ta/ui';
import type { ReactNode } from 'react';

export function DocumentAttachments({ id }: { id: string }): ReactNode {
  const api = useApi();
  const can = useCan();
  const download = useDownload(routes.getAttachment);
  const remove = useCommand(routes.removeAttachment);
  return (
    <AttachmentsCard
      query={useApiQuery(routes.listAttachments, { params: { id } })}
      onDownload={({ id: attachmentId, name }) =>
        download.mutate({ args: { params: { id, attachmentId } }, name })
      }
      onAdd={
        can(routes.addAttachment)
          ? (name, body) => api(routes.addAttachment, { params: { id }, query: { name }, body })
          : undefined
      }
      onRemove={
        can(routes.removeAttachment)
          ? ({ id: attachmentId }) => remove.mutate({ params: { id, attachmentId } })
          : undefined
      }
    />
  );
}

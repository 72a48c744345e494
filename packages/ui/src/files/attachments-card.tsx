import { MAX_UPLOAD_BYTES, UPLOAD_TOO_LARGE, type Attachment, type FileBytes } from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import { Paperclip, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../basics/button';
import { Notice } from '../basics/notice';
import { asRefusal } from '../data/use-api';
import { Card } from '../layout/card';
import { Loaded } from '../layout/states';
import { ConfirmDialog } from '../overlays/dialog';

interface AttachmentsCardProps {
  query: UseQueryResult<{ items: Attachment[] }>;
  onDownload: (attachment: Attachment) => void;
  /** Each is left out for a user who may not do it. */
  onAdd?: (name: string, bytes: FileBytes) => Promise<unknown>;
  onRemove?: (attachment: Attachment) => void;
}

const sizeOf = (bytes: number): string =>
  bytes < 1024 * 1024
    ? `${formatNumber(String(Math.ceil(bytes / 1024)))} KB`
    : `${formatNumber((bytes / 1024 / 1024).toFixed(1))} MB`;

export function AttachmentsCard({ query, onDownload, onAdd, onRemove }: AttachmentsCardProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [removing, setRemoving] = useState<Attachment | null>(null);
  const upload = useMutation({
    /** Resolves to the reasons why any were refused. */
    async mutationFn(files: File[]): Promise<string[]> {
      const refusals: string[] = [];
      for (const file of files) {
        try {
          if (file.size > MAX_UPLOAD_BYTES) refusals.push(`${file.name}: ${UPLOAD_TOO_LARGE}`);
          else await onAdd?.(file.name, new Uint8Array(await file.arrayBuffer()));
        } catch (error) {
          const { message } = asRefusal(error);
          refusals.push(message.startsWith(file.name) ? message : `${file.name}: ${message}`);
        }
      }
      await query.refetch();
      return refusals;
    },
  });

  return (
    <Card
      title="Ekler"
      className="print:hidden"
      actions={
        onAdd && (
          <Button
            size="sm"
            variant="ghost"
            icon={Paperclip}
            busy={upload.isPending}
            onClick={() => picker.current?.click()}
          >
            Dosya ekle
          </Button>
        )
      }
    >
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          upload.mutate([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      {upload.data?.map((refusal) => (
        <Notice key={refusal} tone="bad" className="mb-3">
          {refusal}
        </Notice>
      ))}
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="text-table text-muted">Eklenmiş dosya yok.</p>
          ) : (
            <ul className="-my-1">
              {items.map((attachment) => (
                <li key={attachment.id} className="flex min-h-8 items-center gap-2 text-table">
                  <button
                    type="button"
                    onClick={() => onDownload(attachment)}
                    className="truncate rounded-sm font-medium text-accent hover:underline"
                  >
                    {attachment.name}
                  </button>
                  <span className="ml-auto shrink-0 text-xs text-faint">{sizeOf(attachment.size)}</span>
                  {onRemove && (
                    <IconButton
                      icon={Trash2}
                      label={`${attachment.name} dosyasını sil`}
                      onClick={() => setRemoving(attachment)}
                    />
                  )}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {removing && (
        <ConfirmDialog
          danger
          title="Dosya silinsin mi?"
          confirmLabel="Dosyayı sil"
          onClose={() => setRemoving(null)}
          onConfirm={() => {
            onRemove?.(removing);
            setRemoving(null);
          }}
        >
          {removing.name} kalıcı olarak silinir.
        </ConfirmDialog>
      )}
    </Card>
  );
}

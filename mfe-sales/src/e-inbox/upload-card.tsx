import { INBOX_LIMITS, inboxApi, MAX_FORM_BYTES, type InboxReceipt } from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import { asRefusal, DropZone, Notice, TextLink, useApi, type NoticeTone } from '@ta/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { pathOfEntry } from './words';

const MAX_LISTED = 20;
/** Room for the form's own headers. */
const BATCH_BYTES = MAX_FORM_BYTES - 64 * 1024;
const SIZE_LIMIT = `en fazla ${MAX_FORM_BYTES / 1024 / 1024} MB`;

const OUTCOMES: [InboxReceipt['outcome'], NoticeTone, string][] = [
  ['added', 'good', 'fatura eklendi.'],
  ['duplicate', 'info', 'fatura zaten kayıtlı olduğu için yeniden eklenmedi.'],
  ['refused', 'bad', 'dosya okunamadı.'],
  ['skipped', 'info', 'dosya XML olmadığı için atlandı.'],
];

function batchesOf(files: File[]): File[][] {
  const batches: File[][] = [];
  for (const file of files) {
    const last = batches.at(-1) ?? [];
    const size = last.reduce((total, other) => total + other.size, file.size);
    if (last.length > 0 && last.length < INBOX_LIMITS.files && size <= BATCH_BYTES) last.push(file);
    else batches.push([file]);
  }
  return batches;
}

export function UploadCard(): ReactNode {
  const api = useApi();
  const queryClient = useQueryClient();

  async function send(batch: File[]): Promise<InboxReceipt[]> {
    const refuse = (reason: string): InboxReceipt[] =>
      batch.map(({ name }) => ({ name, outcome: 'refused', id: null, reason }));
    if (batch.some(({ size }) => size > BATCH_BYTES)) return refuse(`Bir dosya ${SIZE_LIMIT} olabilir.`);
    try {
      const files = await Promise.all(
        batch.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
      );
      return (await api(inboxApi.uploadToInbox, { body: { files } })).items;
    } catch (error) {
      return refuse(
        error instanceof DOMException
          ? 'Dosya açılamadı. Klasörü değil, içindeki dosyaları bırakın.'
          : asRefusal(error).message,
      );
    }
  }

  const upload = useMutation({
    async mutationFn(files: File[]): Promise<InboxReceipt[]> {
      const receipts: InboxReceipt[] = [];
      for (const batch of batchesOf(files)) receipts.push(...(await send(batch)));
      await queryClient.invalidateQueries();
      return receipts;
    },
  });

  return (
    <div className="flex flex-col gap-2">
      <DropZone accept=".xml,.zip" hint={`UBL-TR XML ya da ZIP · ${SIZE_LIMIT}`} onFiles={upload.mutate} />
      {upload.isPending && <Notice tone="info">Dosyalar okunuyor…</Notice>}
      {OUTCOMES.map(([outcome, tone, told]) => {
        const receipts = upload.data?.filter((receipt) => receipt.outcome === outcome) ?? [];
        return (
          receipts.length > 0 && (
            <Notice key={outcome} tone={tone}>
              {formatNumber(String(receipts.length))} {told}
              {(outcome === 'refused' || outcome === 'duplicate') && <Reasons receipts={receipts} />}
            </Notice>
          )
        );
      })}
    </div>
  );
}

function Reasons({ receipts }: { receipts: InboxReceipt[] }): ReactNode {
  const more = receipts.length - MAX_LISTED;
  return (
    <ul className="mt-1 flex flex-col gap-0.5 text-table">
      {receipts.slice(0, MAX_LISTED).map(({ id, name, reason }, index) => (
        <li key={index}>
          {id ? <TextLink to={pathOfEntry({ id })}>{name}</TextLink> : <b className="font-medium">{name}</b>}:{' '}
          {reason}
        </li>
      ))}
      {more > 0 && <li>ve {formatNumber(String(more))} dosya daha</li>}
    </ul>
  );
}

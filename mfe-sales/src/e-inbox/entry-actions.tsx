import { inboxApi, type InboxDetail } from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import {
  Button,
  ButtonLink,
  ConfirmDialog,
  Dialog,
  Form,
  FormActions,
  TextField,
  useApi,
  useApiForm,
  useCan,
  useCommand,
  useDownload,
  useToast,
} from '@ta/ui';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { pathOfDocument } from '../kinds';
import { useIsChoosing } from './use-choose';

export const isMatched = ({ party, lines }: InboxDetail): boolean =>
  Boolean(party?.hasRole && !party.archived) && lines.every(({ match }) => match?.unitFactor);

export function EntryActions({ entry }: { entry: InboxDetail }): ReactNode {
  const { id, status, document, fileName } = entry;
  const params = { id };
  const mayDecide = useCan()(inboxApi.draftInboxEntry);
  const download = useDownload(inboxApi.getInboxFile);
  const restore = useCommand(inboxApi.restoreInboxEntry);
  return (
    <>
      <Button
        icon={Download}
        busy={download.isPending}
        onClick={() => download.mutate({ args: { params }, name: fileName })}
      >
        XML indir
      </Button>
      {document && (
        <ButtonLink variant="primary" to={pathOfDocument(document)}>
          {document.number ? 'Belgeye git' : 'Taslağa git'}
        </ButtonLink>
      )}
      {mayDecide && status === 'setAside' && (
        <Button variant="primary" busy={restore.isPending} onClick={() => restore.mutate({ params })}>
          Bekleyenlere geri al
        </Button>
      )}
      {mayDecide && status !== 'setAside' && status !== 'imported' && <Decisions entry={entry} />}
    </>
  );
}

function Decisions({ entry }: { entry: InboxDetail }): ReactNode {
  const { id, holds, twin, ourTotals, totals } = entry;
  const params = { id };
  const navigate = useNavigate();
  const toast = useToast();
  const [asking, setAsking] = useState<'overrule' | 'setAside' | null>(null);
  const close = (): void => setAsking(null);
  const isChoosing = useIsChoosing(id);
  const link = useCommand(inboxApi.linkInboxEntry, () => toast('Kayıtlı belgeye bağlandı'));
  const draft = useCommand(inboxApi.draftInboxEntry, (document) => {
    toast('Taslak oluşturuldu');
    void navigate(pathOfDocument(document));
  });

  return (
    <>
      <Button onClick={() => setAsking('setAside')}>Kenara al</Button>
      {twin ? (
        <Button variant="primary" busy={link.isPending} onClick={() => link.mutate({ params })}>
          Kayıtlı belgeye bağla
        </Button>
      ) : (
        <Button
          variant="primary"
          busy={draft.isPending}
          disabled={isChoosing || !isMatched(entry) || holds.some(({ blocks }) => blocks)}
          onClick={() => (holds.length > 0 ? setAsking('overrule') : draft.mutate({ params, body: {} }))}
        >
          {holds.length > 0 ? 'Yine de taslak oluştur' : 'Taslak oluştur'}
        </Button>
      )}
      {asking === 'overrule' && (
        <ConfirmDialog
          title="Uyarıya rağmen taslak oluşturulsun mu?"
          confirmLabel="Taslak oluştur"
          busy={draft.isPending}
          onClose={close}
          onConfirm={() => draft.mutate({ params, body: { despiteHolds: true } })}
        >
          Taslağın toplamı {formatNumber(ourTotals.payable)} olur
          {ourTotals.payable === totals.payable
            ? '; faturadaki de bu.'
            : `; faturada ${formatNumber(totals.payable)} yazıyor.`}{' '}
          Kaydetmeden önce taslağı düzeltebilirsiniz. Uyarı, belgenin geçmişine adınızla yazılır.
        </ConfirmDialog>
      )}
      {asking === 'setAside' && <SetAsideDialog id={id} onClose={close} />}
    </>
  );
}

function SetAsideDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const api = useApi();
  const form = useApiForm({
    schema: inboxApi.setInboxEntryAside.body,
    defaultValues: { reason: '' },
    save: (body, options) => api(inboxApi.setInboxEntryAside, { params: { id }, body }, options),
    onSaved: onClose,
  });
  return (
    <Dialog title="Fatura kenara alınsın mı?" onClose={onClose}>
      <Form form={form}>
        <p className="text-sm text-muted">
          Fatura silinmez ve geri alınabilir. Bu bir ret ya da itiraz değildir; düzenleyene bildirim gitmez.
        </p>
        <TextField name="reason" label="Nedeni" maxLength={300} />
        <FormActions form={form} submitLabel="Kenara al" cancel={onClose} />
      </Form>
    </Dialog>
  );
}

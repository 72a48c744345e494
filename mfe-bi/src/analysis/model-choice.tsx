import { analysesApi, ANALYSIS_MESSAGES, type Args, type ModelState } from '@ta/contracts';
import { Button, Checkbox, ConfirmDialog, Dialog, Loaded, useApiQuery, useCan, useCommand } from '@ta/ui';
import { Eye, Sparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';

type Question = Args<typeof analysesApi.previewAnalysis>['body'];

const WHAT_IS_SENT =
  'Tabloların satırları gönderilmez; hesaplanan göstergeler, sorunuz ve tablosuz belgelerden alıntılar gönderilir. Cari ve çalışan sütunlarındaki adlar ile kimlik ve vergi numarası, IBAN, telefon ve e-posta gizlenir. Serbest metindeki adlar gizlenemez.';
const BLOCK = 'mt-2 rounded-lg border bg-canvas p-3 font-sans text-xs break-words whitespace-pre-wrap';

function PreviewDialog({
  question,
  host,
  onClose,
}: {
  question: Question;
  host: string;
  onClose: () => void;
}): ReactNode {
  const preview = useApiQuery(analysesApi.previewAnalysis, { body: question });
  return (
    <Dialog title="Yapay zekâya gönderilecekler" width="lg" onClose={onClose}>
      <p className="text-sm text-muted">
        {host} adresine yalnızca aşağıdaki iki metin gider. {WHAT_IS_SENT}
      </p>
      <Loaded query={preview}>
        {({ data, instructions }) => (
          <>
            <pre className={BLOCK}>{data}</pre>
            <details className="mt-3 text-sm">
              <summary className="cursor-pointer text-muted">Modele verilen talimat</summary>
              <pre className={BLOCK}>{instructions}</pre>
            </details>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

interface ModelChoiceProps {
  settings: ModelState;
  question: Question;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

/** The company's opt-in, this analysis's own choice, and a look at what would be sent. */
export function ModelChoice({
  settings: { model, optedIn, quota },
  question,
  isOn,
  onChange,
}: ModelChoiceProps): ReactNode {
  const [dialog, setDialog] = useState<'preview' | 'opt-in' | null>(null);
  const close = (): void => setDialog(null);
  const optIn = useCommand(analysesApi.setModelOptIn, close);
  const canManage = useCan()(analysesApi.setModelOptIn);
  if (!model) return <p className="text-xs text-muted">{ANALYSIS_MESSAGES.noKey}</p>;

  return (
    <div className="flex flex-col gap-2 rounded-lg border p-3">
      {optedIn && (
        <Checkbox
          label="Yapay zekâ yorumu ekle"
          checked={isOn}
          disabled={quota.used >= quota.limit}
          onChange={({ target }) => onChange(target.checked)}
        />
      )}
      <p className="text-xs text-muted">
        {optedIn
          ? `${model.name} · Bu ayın ${quota.limit} hakkından ${Math.max(0, quota.limit - quota.used)} tanesi kaldı.`
          : `Yapay zekâ yorumu kapalı; hiçbir veri dışarı gönderilmez.${canManage ? '' : ' Şirket yöneticiniz açabilir.'}`}
      </p>
      <div className="flex flex-wrap gap-2">
        {canManage && !optedIn && (
          <Button size="sm" icon={Sparkles} onClick={() => setDialog('opt-in')}>
            Yapay zekâyı aç
          </Button>
        )}
        <Button size="sm" icon={Eye} disabled={!question.uploads} onClick={() => setDialog('preview')}>
          Gönderilecekleri gör
        </Button>
        {canManage && optedIn && (
          <Button
            size="sm"
            variant="ghost"
            busy={optIn.isPending}
            onClick={() => optIn.mutate({ body: { optedIn: false } })}
          >
            Şirket için kapat
          </Button>
        )}
      </div>
      {dialog === 'preview' && <PreviewDialog question={question} host={model.host} onClose={close} />}
      {dialog === 'opt-in' && (
        <ConfirmDialog
          title="Yapay zekâ yorumu açılsın mı?"
          confirmLabel="İzin ver"
          busy={optIn.isPending}
          onConfirm={() => optIn.mutate({ body: { optedIn: true } })}
          onClose={close}
        >
          Şirketinizdeki kullanıcılar, analizlerini yorumlanmak üzere {model.host} adresine gönderebilecek.{' '}
          {WHAT_IS_SENT}
        </ConfirmDialog>
      )}
    </div>
  );
}

import { CodeProof, PasswordProof, totpApi, type TotpSetup } from '@ta/contracts';
import { Dialog, Form, useApi, useApiForm } from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { CodeField, CurrentPasswordField } from '../fields';
import { DialogButtons } from './dialog-buttons';

interface SetupDialogProps {
  onDone: (recoveryCodes: string[]) => void;
  onClose: () => void;
}

export function SetupDialog({ onDone, onClose }: SetupDialogProps): ReactNode {
  const api = useApi();
  const [setup, setSetup] = useState<TotpSetup | null>(null);
  const start = useApiForm({
    schema: PasswordProof,
    defaultValues: { currentPassword: '' },
    warnOnLeave: false,
    save: (body) => api(totpApi.startTotp, { body }),
    onSaved: setSetup,
  });
  const confirm = useApiForm({
    schema: CodeProof,
    defaultValues: { code: '' },
    warnOnLeave: false,
    save: (body) => api(totpApi.confirmTotp, { body }),
    onSaved: ({ recoveryCodes }) => onDone(recoveryCodes),
  });

  return (
    <Dialog title="İki adımlı doğrulamayı aç" width="sm" onClose={onClose}>
      {setup ? (
        <Form key="confirm" form={confirm} enter="submit">
          <p className="text-sm text-muted">
            Karekodu Google Authenticator ya da Microsoft Authenticator gibi bir uygulamayla okutun.
          </p>
          <img
            alt="Doğrulama uygulaması için karekod"
            src={`data:image/svg+xml,${encodeURIComponent(renderSVG(setup.uri, { border: 3 }))}`}
            className="size-44 self-center rounded-lg border"
          />
          <p className="text-center text-xs text-muted">
            Okutamıyorsanız bu anahtarı elle girin:
            <code className="mt-1 block text-table text-ink select-all">
              {setup.secret.replace(/.{4}(?!$)/g, '$& ')}
            </code>
          </p>
          <CodeField hint="Uygulamanın gösterdiği 6 haneli kod" autoFocus />
          <DialogButtons submitLabel="Doğrula ve aç" busy={confirm.isSaving} onClose={onClose} />
        </Form>
      ) : (
        <Form key="start" form={start} enter="submit">
          <p className="text-sm text-muted">
            Önce şifrenizi doğrulayın. Kurulum bitince diğer cihazlardaki oturumlarınız kapanır.
          </p>
          <CurrentPasswordField />
          <DialogButtons submitLabel="Devam et" busy={start.isSaving} onClose={onClose} />
        </Form>
      )}
    </Dialog>
  );
}

import { ApiKeyInput, apiKeysApi } from '@ta/contracts';
import {
  Button,
  DateField,
  Dialog,
  FieldGrid,
  Form,
  FormActions,
  Notice,
  TextAreaBox,
  TextField,
  useApi,
  useApiForm,
  useToast,
} from '@ta/ui';
import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PermissionsField } from '../permission-matrix';

export function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const api = useApi();
  const [secret, setSecret] = useState<string | null>(null);
  const form = useApiForm({
    schema: ApiKeyInput,
    defaultValues: { name: '', expiresOn: '', scopes: [] },
    save: (body) => api(apiKeysApi.createApiKey, { body }),
    onSaved: (key) => setSecret(key.secret),
  });

  return (
    <Dialog title={secret ? 'Anahtarınız hazır' : 'Yeni API anahtarı'} width="lg" onClose={onClose}>
      {secret ? (
        <Secret secret={secret} onClose={onClose} />
      ) : (
        <Form form={form}>
          <FieldGrid>
            <TextField name="name" label="Anahtar adı" placeholder="E-ticaret sitesi" autoFocus />
            <DateField name="expiresOn" label="Son geçerlilik tarihi" hint="Boş bırakırsanız süresizdir" />
          </FieldGrid>
          <PermissionsField name="scopes" />
          <FormActions form={form} submitLabel="Anahtarı oluştur" cancel={onClose} />
        </Form>
      )}
    </Dialog>
  );
}

function Secret({ secret, onClose }: { secret: string; onClose: () => void }): ReactNode {
  const toast = useToast();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(secret);
      toast('Anahtar kopyalandı');
    } catch {
      // There is no clipboard on a plain-HTTP office network.
      toast('Kopyalanamadı; anahtarı seçip Ctrl+C ile kopyalayın', 'warn');
    }
  }

  return (
    <div className="flex flex-col gap-4">
      <Notice tone="warn">Anahtar yalnızca şimdi gösterilir. Kopyalayıp güvenli bir yerde saklayın.</Notice>
      <TextAreaBox
        readOnly
        autoFocus
        rows={2}
        aria-label="API anahtarı"
        value={secret}
        className="font-mono break-all"
        onFocus={({ target }) => target.select()}
      />
      <p className="text-table text-muted">
        İsteklerde <code>Authorization: Bearer &lt;anahtar&gt;</code> başlığıyla gönderilir. Sizin
        yetkileriniz azalırsa anahtarınkiler de azalır.
      </p>
      <div className="flex justify-end gap-2">
        <Button icon={Copy} onClick={() => void copy()}>
          Kopyala
        </Button>
        <Button variant="primary" onClick={onClose}>
          Tamam
        </Button>
      </div>
    </div>
  );
}

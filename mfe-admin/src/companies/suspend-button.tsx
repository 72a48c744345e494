import { tenantsApi, type Tenant } from '@ta/contracts';
import { Button, ConfirmDialog, useCommand, useToast } from '@ta/ui';
import { CirclePause, CirclePlay } from 'lucide-react';
import { useState, type ReactNode } from 'react';

export function SuspendButton({ company: { id, name, isActive } }: { company: Tenant }): ReactNode {
  const toast = useToast();
  const [isAsking, setAsking] = useState(false);
  const update = useCommand(tenantsApi.updateTenant, (saved) => {
    setAsking(false);
    toast(saved.isActive ? 'Şirket yeniden etkinleştirildi' : 'Şirket askıya alındı', 'good');
  });
  const flip = (): void => update.mutate({ params: { id }, body: { isActive: !isActive } });

  if (!isActive) {
    return (
      <Button variant="primary" icon={CirclePlay} busy={update.isPending} onClick={flip}>
        Etkinleştir
      </Button>
    );
  }
  return (
    <>
      <Button variant="danger" icon={CirclePause} onClick={() => setAsking(true)}>
        Askıya al
      </Button>
      {isAsking && (
        <ConfirmDialog
          danger
          title="Şirket askıya alınsın mı?"
          confirmLabel="Askıya al"
          busy={update.isPending}
          onConfirm={flip}
          onClose={() => setAsking(false)}
        >
          {name} kullanıcıları hemen dışarı alınır ve siz yeniden etkinleştirene kadar bu şirkete giremez.
          Kayıtları silinmez.
        </ConfirmDialog>
      )}
    </>
  );
}

import { recoveryApi } from '@ta/contracts';
import { Button, useCommand, useToast } from '@ta/ui';
import type { ReactNode } from 'react';

export function ResendButton({ size }: { size: 'sm' | 'lg' }): ReactNode {
  const toast = useToast();
  const resend = useCommand(recoveryApi.resendVerification, () =>
    toast('Yeni doğrulama bağlantısı gönderildi', 'good'),
  );
  return (
    <Button size={size} busy={resend.isPending} onClick={() => resend.mutate({})}>
      Bağlantıyı yeniden gönder
    </Button>
  );
}

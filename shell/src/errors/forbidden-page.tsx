import { Badge } from '@ta/ui';
import { ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../host/use-session';
import { ErrorPage, WaysOut } from './error-page';

export function ForbiddenPage(): ReactNode {
  const session = useSession();
  return (
    <ErrorPage
      icon={ShieldX}
      tone="bad"
      title="Erişim Reddedildi"
      description="Bu sayfaya erişim yetkiniz bulunmamaktadır."
    >
      {session.status === 'signed-in' && (
        <p className="text-muted">
          Mevcut rolünüz: <Badge>{session.me.roleName}</Badge>
        </p>
      )}
      <WaysOut />
      <p className="text-table text-faint">
        Bu sayfaya ihtiyacınız varsa sistem yöneticinizle iletişime geçin.
      </p>
    </ErrorPage>
  );
}

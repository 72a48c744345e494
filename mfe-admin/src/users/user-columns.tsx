import { tenantsApi, type PlatformUser } from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import { Badge, Blank, ConfirmDialog, IconButton, useCommand, useMe, useToast, type Column } from '@ta/ui';
import { UserCheck, UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CompanyLink } from '../companies/company-link';

function ActiveSwitch({ user: { id, name, email, isActive } }: { user: PlatformUser }): ReactNode {
  const toast = useToast();
  const [isAsking, setAsking] = useState(false);
  const update = useCommand(tenantsApi.updatePlatformUser, (saved) => {
    setAsking(false);
    toast(saved.isActive ? 'Kullanıcı etkinleştirildi' : 'Kullanıcı pasife alındı', 'good');
  });
  const flip = (): void => update.mutate({ params: { id }, body: { isActive: !isActive } });

  if (useMe().id === id) return null;
  if (!isActive)
    return (
      <IconButton
        icon={UserCheck}
        label={`Etkinleştir: ${name}`}
        disabled={update.isPending}
        onClick={flip}
      />
    );
  return (
    <>
      <IconButton icon={UserX} label={`Pasife al: ${name}`} onClick={() => setAsking(true)} />
      {isAsking && (
        <ConfirmDialog
          danger
          title="Kullanıcı pasife alınsın mı?"
          confirmLabel="Pasife al"
          busy={update.isPending}
          onConfirm={flip}
          onClose={() => setAsking(false)}
        >
          {name} ({email}) hemen dışarı alınır ve siz yeniden etkinleştirene kadar hiçbir şirketine giremez.
        </ConfirmDialog>
      )}
    </>
  );
}

function UserStatus({ user: { isActive, emailVerified } }: { user: PlatformUser }): ReactNode {
  return (
    <span className="flex gap-1">
      {isActive ? <Badge tone="good">Aktif</Badge> : <Badge tone="bad">Pasif</Badge>}
      {!emailVerified && (
        <span className="hidden md:flex">
          <Badge>Doğrulanmadı</Badge>
        </span>
      )}
    </span>
  );
}

export const USER_COLUMNS: Column<PlatformUser, unknown>[] = [
  {
    header: 'Ad soyad',
    from: 'sm',
    cell: ({ name }) => <span className="block max-w-48 truncate font-medium">{name}</span>,
  },
  { header: 'E-posta', grow: true, cell: ({ email }) => email },
  { header: 'Şirket', from: 'lg', cell: ({ company }) => <CompanyLink company={company} /> },
  {
    header: 'Rol',
    from: 'xl',
    cell: ({ isSuperAdmin, roleName }) =>
      isSuperAdmin ? <Badge tone="accent">SUPER ADMIN</Badge> : (roleName ?? <Blank />),
  },
  {
    header: 'Son giriş',
    from: 'xl',
    numeric: true,
    cell: ({ lastLogin }) => (lastLogin ? formatMoment(lastLogin) : <Blank />),
  },
  { header: 'Durum', cell: (user) => <UserStatus user={user} /> },
  { header: 'İşlem', exported: [], numeric: true, cell: (user) => <ActiveSwitch user={user} /> },
];

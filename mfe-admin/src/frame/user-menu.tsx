import { useHost } from '@ta/module-kit';
import { Badge, ConfirmDialog, Menu, MenuHeading, MenuItem, MenuSeparator, useMe } from '@ta/ui';
import { ChevronDown, CircleUser, LayoutDashboard, LogOut, UserPen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';

export function UserMenu(): ReactNode {
  const { name, email } = useMe();
  const { signOut } = useHost();
  const navigate = useNavigate();
  const [isLeaving, setLeaving] = useState(false);
  return (
    <>
      <Menu
        trigger={
          <button
            type="button"
            aria-label="Kullanıcı menüsü"
            className="flex h-8 items-center gap-2 rounded-lg px-2 text-table font-medium hover:bg-hover"
          >
            <CircleUser aria-hidden className="size-5 text-accent" />
            <span className="hidden max-w-40 truncate sm:block">{name}</span>
            <ChevronDown aria-hidden className="size-3.5 text-faint" />
          </button>
        }
      >
        <MenuHeading>
          <p className="truncate text-sm font-medium">{name}</p>
          <p className="mb-2 truncate text-xs text-muted">{email}</p>
          <Badge tone="accent">SUPER ADMIN</Badge>
        </MenuHeading>
        <MenuSeparator />
        <MenuItem icon={LayoutDashboard} onSelect={() => void navigate('/dashboard')}>
          Kullanıcı paneli
        </MenuItem>
        <MenuItem icon={UserPen} onSelect={() => void navigate('/profile')}>
          Profilim
        </MenuItem>
        <MenuItem icon={LogOut} danger onSelect={() => setLeaving(true)}>
          Çıkış yap
        </MenuItem>
      </Menu>
      {isLeaving && (
        <ConfirmDialog
          title="Çıkış"
          confirmLabel="Çıkış yap"
          onConfirm={() => void signOut()}
          onClose={() => setLeaving(false)}
        >
          Çıkış yapmak istediğinize emin misiniz?
        </ConfirmDialog>
      )}
    </>
  );
}

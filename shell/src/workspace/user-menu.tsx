import { SUPER_ADMIN } from '@ta/contracts';
import { Menu, MenuHeading, MenuItem, MenuSeparator, useMe } from '@ta/ui';
import { LogOut, ShieldCheck, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Avatar } from '../account/avatar';
import { signOut } from '../host/sign-out';

export function UserMenu(): ReactNode {
  const { name, email, role, roleName } = useMe();
  const navigate = useNavigate();
  return (
    <Menu
      trigger={
        <button type="button" aria-label="Kullanıcı menüsü" className="shrink-0 rounded-full">
          <Avatar className="size-8 text-xs" />
        </button>
      }
    >
      <MenuHeading>
        <p className="truncate text-sm font-medium">{name}</p>
        <p className="truncate text-xs text-muted">
          {email} · {roleName}
        </p>
      </MenuHeading>
      <MenuSeparator />
      <MenuItem icon={UserRound} onSelect={() => void navigate('/profile')}>
        Profilim
      </MenuItem>
      {role === SUPER_ADMIN && (
        <MenuItem icon={ShieldCheck} onSelect={() => void navigate('/admin')}>
          Yönetim paneli
        </MenuItem>
      )}
      <MenuItem icon={LogOut} onSelect={() => void signOut()}>
        Çıkış yap
      </MenuItem>
    </Menu>
  );
}

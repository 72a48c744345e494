import { Menu, MenuHeading, MenuItem, MenuSeparator, useMe } from '@ta/ui';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { signOut } from '../host/sign-out';

const initialsOf = (name: string): string =>
  name
    .split(/\s+/)
    .slice(0, 2)
    .map((word) => Array.from(word)[0])
    .join('')
    .toLocaleUpperCase('tr');

export function UserMenu(): ReactNode {
  const { name, email, roleName } = useMe();
  return (
    <Menu
      trigger={
        <button
          type="button"
          aria-label="Kullanıcı menüsü"
          className="flex size-8 shrink-0 items-center justify-center rounded-full bg-accent-soft text-xs font-semibold text-accent"
        >
          {initialsOf(name)}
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
      <MenuItem icon={LogOut} onSelect={() => void signOut()}>
        Çıkış yap
      </MenuItem>
    </Menu>
  );
}

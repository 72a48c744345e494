import { Menu, MenuHeading, MenuItem, MenuSeparator } from '@ta/ui';
import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ALL_CLEAR, useAttention } from '../attention/use-attention';

export function Notifications(): ReactNode {
  const { concerns, isPending } = useAttention();
  const navigate = useNavigate();
  const count = concerns.length;
  return (
    <Menu
      trigger={
        <button
          type="button"
          aria-label={count > 0 ? `Bildirimler (${count})` : 'Bildirimler'}
          className="relative flex size-8 items-center justify-center rounded-lg text-muted hover:bg-hover hover:text-ink"
        >
          <Bell aria-hidden className="size-4" />
          {count > 0 && (
            <span className="absolute -top-0.5 -right-0.5 min-w-4 rounded-full bg-accent px-1 text-[0.625rem] leading-4 font-semibold text-on-accent">
              {count}
            </span>
          )}
        </button>
      }
    >
      <MenuHeading>
        <p className="text-sm font-medium">Bildirimler</p>
        {count === 0 && <p className="mt-1 text-table text-muted">{isPending ? 'Yükleniyor…' : ALL_CLEAR}</p>}
      </MenuHeading>
      {count > 0 && <MenuSeparator />}
      {concerns.map(({ text, icon, tone, to }) => (
        <MenuItem key={text} icon={icon} danger={tone === 'bad'} onSelect={() => void navigate(to)}>
          {text}
        </MenuItem>
      ))}
    </Menu>
  );
}

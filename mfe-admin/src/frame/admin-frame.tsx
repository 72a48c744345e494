import { useHost } from '@ta/module-kit';
import { cx, IconButton, Overlay } from '@ta/ui';
import { Menu, Moon, PanelLeftClose, PanelLeftOpen, Sun } from 'lucide-react';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { Notifications } from './notifications';
import { Sidebar } from './sidebar';
import { UserMenu } from './user-menu';

function ThemeToggle(): ReactNode {
  const { theme } = useHost();
  const [icon, label] = useSyncExternalStore(theme.subscribe, theme.isDark)
    ? [Sun, 'Açık temaya geç']
    : [Moon, 'Koyu temaya geç'];
  return <IconButton icon={icon} label={label} onClick={theme.toggle} />;
}

export function AdminFrame({ children }: { children: ReactNode }): ReactNode {
  const [isCollapsed, setCollapsed] = useState(false);
  const [isMenuOpen, setMenuOpen] = useState(false);
  return (
    <div className="flex min-h-dvh">
      <aside
        className={cx(
          'sticky top-0 hidden h-dvh shrink-0 flex-col border-r bg-surface lg:flex print:hidden',
          isCollapsed ? 'w-14' : 'w-58',
        )}
      >
        <Sidebar isCollapsed={isCollapsed} />
      </aside>
      {isMenuOpen && (
        <Overlay title="Menü" place="left" onClose={() => setMenuOpen(false)}>
          <Sidebar onNavigate={() => setMenuOpen(false)} />
        </Overlay>
      )}

      <div className="min-w-0 flex-1">
        <header className="sticky top-0 z-30 flex h-14 items-center gap-1.5 border-b bg-canvas/85 px-3 backdrop-blur sm:px-5 print:hidden">
          <span className="lg:hidden">
            <IconButton icon={Menu} label="Menüyü aç" onClick={() => setMenuOpen(true)} />
          </span>
          <span className="hidden lg:block">
            <IconButton
              icon={isCollapsed ? PanelLeftOpen : PanelLeftClose}
              label={isCollapsed ? 'Menüyü genişlet' : 'Menüyü daralt'}
              onClick={() => setCollapsed(!isCollapsed)}
            />
          </span>
          <span className="mr-auto truncate text-sm font-medium">Sistem yönetimi</span>
          <ThemeToggle />
          <Notifications />
          <UserMenu />
        </header>
        <main className="p-3 sm:px-6 sm:py-5">{children}</main>
      </div>
    </div>
  );
}

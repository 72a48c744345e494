import { Badge, cx } from '@ta/ui';
import {
  Activity,
  Building2,
  ChartColumn,
  Inbox,
  LayoutDashboard,
  ScrollText,
  Settings,
  ShieldCheck,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';

const ENTRIES: { to: string; title: string; icon: LucideIcon; badge?: string }[] = [
  { to: '/admin/dashboard', title: 'Genel bakış', icon: LayoutDashboard },
  { to: '/admin/companies', title: 'Şirketler', icon: Building2 },
  { to: '/admin/users', title: 'Kullanıcılar', icon: Users },
  { to: '/admin/demo-requests', title: 'Demo talepleri', icon: Inbox },
  { to: '/admin/analytics', title: 'Analitik', icon: ChartColumn },
  { to: '/admin/logs', title: 'İşlem kayıtları', icon: ScrollText, badge: 'NEW' },
  { to: '/admin/health', title: 'Sistem sağlığı', icon: Activity },
  { to: '/admin/settings', title: 'Ayarlar', icon: Settings },
];

interface SidebarProps {
  isCollapsed?: boolean;
  onNavigate?: () => void;
}

export function Sidebar({ isCollapsed = false, onNavigate }: SidebarProps): ReactNode {
  const words = isCollapsed ? 'sr-only' : 'flex-1 truncate';
  return (
    <>
      <Link
        to="/admin/dashboard"
        onClick={onNavigate}
        className="flex h-14 shrink-0 items-center gap-2.5 px-3.5 text-[0.9375rem] font-semibold tracking-tight -outline-offset-2"
      >
        <span className="flex size-7 shrink-0 items-center justify-center rounded-lg bg-accent text-on-accent">
          <ShieldCheck aria-hidden className="size-4" />
        </span>
        <span className={words}>Ticari Asistan</span>
      </Link>
      <nav aria-label="Yönetim menüsü" className="flex flex-1 flex-col gap-0.5 overflow-y-auto p-2.5">
        {ENTRIES.map(({ to, title, icon: Icon, badge }) => (
          <NavLink
            key={to}
            to={to}
            onClick={onNavigate}
            title={isCollapsed ? title : undefined}
            className="flex h-10 shrink-0 items-center gap-2.5 rounded-lg px-2.5 text-sm font-medium text-muted -outline-offset-2 hover:bg-hover hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent lg:h-9 lg:text-table"
          >
            <Icon aria-hidden className="size-4 shrink-0" />
            <span className={words}>{title}</span>
            {badge && !isCollapsed && <Badge tone="info">{badge}</Badge>}
          </NavLink>
        ))}
      </nav>
      <div className={cx('border-t px-5 py-3.5', isCollapsed && 'hidden')}>
        <p className="text-xs font-semibold tracking-wide text-accent">SUPER ADMIN</p>
        <p className="text-xs text-muted">Sistem genelinde tam yetki</p>
      </div>
    </>
  );
}

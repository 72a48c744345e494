import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface SettingRowProps {
  icon: LucideIcon;
  title: string;
  badge?: ReactNode;
  description: ReactNode;
  /** Its buttons. */
  children?: ReactNode;
}

export function SettingRow({ icon: Icon, title, badge, description, children }: SettingRowProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-3">
      <span className="flex size-9 shrink-0 items-center justify-center rounded-lg bg-hover text-muted">
        <Icon aria-hidden className="size-4" />
      </span>
      <div className="min-w-0 flex-1 basis-48">
        <p className="flex flex-wrap items-center gap-x-2 text-sm font-medium">
          {title} {badge}
        </p>
        <p className="text-table break-words text-muted">{description}</p>
      </div>
      {children && <div className="ml-auto flex flex-wrap gap-2">{children}</div>}
    </li>
  );
}

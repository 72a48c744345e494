import type { ReactNode } from 'react';
import { PlainPage } from '../chrome/plain-page';

interface AccountPageProps {
  title: string;
  description: string;
  footer?: ReactNode;
  children: ReactNode;
}

export function AccountPage({ title, description, footer, children }: AccountPageProps): ReactNode {
  return (
    <PlainPage title={title}>
      <div className="rounded-2xl border bg-surface p-6 shadow-card sm:p-8">
        <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
        <p className="mt-1 mb-6 text-sm text-muted">{description}</p>
        {children}
      </div>
      {footer && <div className="mt-5 text-center text-sm text-muted">{footer}</div>}
    </PlainPage>
  );
}

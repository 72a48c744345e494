import type { UseQueryResult } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { CloudOff, LoaderCircle, Lock, RotateCw, SearchX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONES, type Tone } from '../basics/badge';
import { Button } from '../basics/button';
import { Notice } from '../basics/notice';
import { asRefusal } from '../data/use-api';

export function Spinner({ className = 'py-16 in-[section]:py-6' }: { className?: string }): ReactNode {
  return (
    <div
      role="status"
      aria-label="Yükleniyor"
      className={clsx('flex items-center justify-center', className)}
    >
      <LoaderCircle aria-hidden className="size-6 animate-spin text-faint" />
    </div>
  );
}

export interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  description?: ReactNode;
  action?: ReactNode;
  tone?: Tone;
}

export function EmptyState({
  icon: Icon,
  title,
  description,
  action,
  tone = 'neutral',
}: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center px-6 py-12 text-center">
      <span className={clsx('flex size-11 items-center justify-center rounded-xl', TONES[tone])}>
        <Icon aria-hidden className="size-5" />
      </span>
      <p className="mt-4 text-sm font-semibold">{title}</p>
      {description && <p className="mt-1 max-w-sm text-sm text-muted">{description}</p>}
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

export function RetryButton({ onRetry }: { onRetry: () => unknown }): ReactNode {
  return (
    <Button size="sm" icon={RotateCw} onClick={() => void onRetry()}>
      Tekrar dene
    </Button>
  );
}

export function ErrorState({ error, onRetry }: { error: unknown; onRetry: () => unknown }): ReactNode {
  const { status, message } = asRefusal(error);
  if (status === 403)
    return <EmptyState icon={Lock} title="Bu bilgileri görme yetkiniz yok" description={message} />;
  if (status === 404)
    return (
      <EmptyState
        icon={SearchX}
        title={message}
        description="Kayıt silinmiş ya da bağlantı hatalı olabilir."
      />
    );
  return (
    <div role="alert">
      <EmptyState
        icon={CloudOff}
        tone="bad"
        title="Bilgiler yüklenemedi"
        description={message}
        action={<RetryButton onRetry={onRetry} />}
      />
    </div>
  );
}

export function StaleNotice({
  onRetry,
  className,
}: {
  onRetry: () => unknown;
  className?: string;
}): ReactNode {
  return (
    <Notice
      tone="warn"
      className={clsx('items-center', className)}
      action={<RetryButton onRetry={onRetry} />}
    >
      Bilgiler yenilenemedi; gördükleriniz güncel olmayabilir.
    </Notice>
  );
}

/** Shows a query's loading, failed and out-of-date states, and its data through `children`. */
export function Loaded<T>({
  query,
  children,
}: {
  query: UseQueryResult<T>;
  children: (data: T) => ReactNode;
}): ReactNode {
  if (query.data === undefined)
    return query.isError ? <ErrorState error={query.error} onRetry={query.refetch} /> : <Spinner />;
  return (
    <>
      {query.isError && <StaleNotice onRetry={query.refetch} className="mb-3" />}
      {children(query.data)}
    </>
  );
}

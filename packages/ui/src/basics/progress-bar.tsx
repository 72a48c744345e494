import type { ReactNode } from 'react';

export function ProgressBar({ label, value }: { label: string; value: number }): ReactNode {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      className="h-1.5 overflow-hidden rounded-full bg-hover"
    >
      <div className="h-full rounded-full bg-accent transition-[width]" style={{ width: `${value}%` }} />
    </div>
  );
}

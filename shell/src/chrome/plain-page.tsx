import type { ReactNode } from 'react';
import { Logo } from './logo';
import { ThemeToggle } from './theme';
import { useTitle } from './use-title';

/** The frame of a page outside the workspace: signing in, and the error screens. */
export function PlainPage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  useTitle(title);
  return (
    <div className="flex min-h-dvh flex-col bg-[radial-gradient(60rem_24rem_at_50%_-6rem,var(--accent-soft),transparent)]">
      <header className="flex h-16 items-center justify-between px-4 sm:px-8">
        <Logo to="/" />
        <ThemeToggle />
      </header>
      <main className="mx-auto flex w-full max-w-md flex-1 flex-col justify-center px-4 pb-20">
        {children}
      </main>
    </div>
  );
}

import type { ReactNode } from 'react';
import { useTitle } from '../chrome/use-title';
import { useLiveUpdates } from './use-live-updates';

/** For a remote that draws the whole window: it gets the frame's services and none of its looks. */
export function Frameless({ title, children }: { title: string; children: ReactNode }): ReactNode {
  useTitle(title);
  useLiveUpdates();
  return children;
}

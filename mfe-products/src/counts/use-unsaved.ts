import { useEnvironment } from '@ta/ui';
import { createContext, use, useEffect } from 'react';

/** Tells the sheet that one more, or one fewer, entry is not saved. It is not posted while there are any. */
export const UnsavedContext = createContext<(change: 1 | -1) => void>(() => undefined);

export function useUnsaved(isUnsaved: boolean): void {
  const { guardUnsaved } = useEnvironment();
  const report = use(UnsavedContext);
  useEffect(() => {
    if (!isUnsaved) return;
    const unguard = guardUnsaved(() => true);
    report(1);
    return () => {
      unguard();
      report(-1);
    };
  }, [isUnsaved, guardUnsaved, report]);
}

import { startTransition, useEffect, useState } from 'react';

/** False until the first frame is on screen, so that what starts out of view need not delay it. */
export function useHasPainted({ skip = false } = {}): boolean {
  // A tab in the background paints no frames.
  const [hasPainted, setPainted] = useState(skip || document.hidden);
  useEffect(() => {
    if (hasPainted) return;
    let timer: number | undefined;
    const frame = requestAnimationFrame(() => {
      timer = window.setTimeout(() => startTransition(() => setPainted(true)));
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [hasPainted]);
  return hasPainted;
}

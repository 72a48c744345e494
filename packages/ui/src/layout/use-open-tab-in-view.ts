import { useEffect, useRef, type RefObject } from 'react';

/** A phone shows only some of a strip's tabs, so the open one is brought to its middle. The strip must be positioned. */
export function useOpenTabInView<Strip extends HTMLElement>(
  open: string | undefined,
): RefObject<Strip | null> {
  const ref = useRef<Strip>(null);
  useEffect(() => {
    // Measuring forces a layout, which a wide screen can do without.
    const strip = matchMedia('(width < 80rem)').matches ? ref.current : null;
    const tab = strip?.querySelector<HTMLElement>('[aria-current], [aria-selected=true]');
    // Not `scrollIntoView`, which would move the page as well.
    if (strip && tab) strip.scrollLeft = tab.offsetLeft - (strip.clientWidth - tab.offsetWidth) / 2;
  }, [open]);
  return ref;
}

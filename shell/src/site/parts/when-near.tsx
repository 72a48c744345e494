import { Spinner } from '@ta/ui';
import { Suspense, useEffect, useRef, useState, type ReactNode } from 'react';

/** A card whose lazy content is fetched as the visitor scrolls towards it. `className` reserves its height. */
export function CardWhenNear({ className, children }: { className: string; children: ReactNode }): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      { rootMargin: '2400px' },
    );
    if (card.current) observer.observe(card.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={card} className={`grid rounded-2xl border bg-surface p-5 shadow-card sm:p-8 ${className}`}>
      <Suspense fallback={<Spinner />}>{isNear && children}</Suspense>
    </div>
  );
}

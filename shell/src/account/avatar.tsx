import { cx, useMe } from '@ta/ui';
import type { ReactNode } from 'react';

const initialsOf = (name: string): string =>
  name
    .split(/\s+/)
    .slice(0, 2)
    .map((word) => Array.from(word)[0])
    .join('')
    .toLocaleUpperCase('tr');

/** The signed-in user's photo, or else their initials. */
export function Avatar({ className }: { className: string }): ReactNode {
  const { name, photoURL } = useMe();
  return (
    <span
      className={cx(
        'flex shrink-0 items-center justify-center overflow-hidden rounded-full bg-accent-soft font-semibold text-accent',
        className,
      )}
    >
      {photoURL ? (
        <img src={photoURL} alt="Profil fotoğrafı" className="size-full object-cover" />
      ) : (
        initialsOf(name)
      )}
    </span>
  );
}

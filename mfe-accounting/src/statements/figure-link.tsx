import type { LineSelection } from '@ta/contracts';
import { Amount, Blank, isZero } from '@ta/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ACCOUNTING } from '../links';

export function reportHref(page: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return `${ACCOUNTING}/${page}?${new URLSearchParams(given).toString()}`;
}

export const linesHref = (title: string, selection: LineSelection): string =>
  reportHref('lines', { title, ...selection });

export const FIGURE_LINK =
  'rounded-sm underline decoration-line-strong decoration-dotted underline-offset-4 hover:text-accent hover:decoration-accent hover:decoration-solid';

/** A statement's figure, which opens what is behind it. */
export function FigureLink({
  value,
  to,
  className,
}: {
  value: string;
  to?: string;
  className?: string;
}): ReactNode {
  if (isZero(value)) return <Blank />;
  const amount = <Amount plain value={value} className={className} />;
  if (!to) return amount;
  return (
    <Link to={to} className={FIGURE_LINK}>
      {amount}
    </Link>
  );
}

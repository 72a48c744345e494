import type { Args, Reply, Route } from '@ta/contracts';
import type { LucideIcon } from 'lucide-react';

/** Something that needs attention, and the page where it is dealt with. */
export interface Matter {
  tone: 'bad' | 'warn' | 'info';
  title: string;
  amount?: string;
  action: string;
  href: string;
  /** The most pressing of the records behind it. */
  examples: { name: string; note?: string | null; href: string }[];
}

interface Question<R extends Route> {
  subject: string;
  icon: LucideIcon;
  route: R;
  args: Args<R>;
  /** Null when all is well. */
  judge: (reply: Reply<R>) => Matter | null;
}

export type Check = Omit<Question<Route>, 'args' | 'judge'> & {
  args: unknown;
  judge: (reply: unknown) => Matter | null;
};

export const EXAMPLES = 3;

/** Types a check against its route, and then lets it stand in one list with the others. */
export const defineCheck = <R extends Route>(question: Question<R>): Check => question as unknown as Check;

import type { RequestParts } from '@ta/contracts';
import { useHost } from '@ta/module-kit';
import { queryKeyOf, useCan, useEnvironment, useToday } from '@ta/ui';
import { useQueries } from '@tanstack/react-query';
import type { Check, Matter } from './check';
import { feedCheck } from './feed-check';
import { moneyChecks } from './money-checks';
import { tradeChecks } from './trade-checks';

const URGENCY = { bad: 0, warn: 1, info: 2 };

export type Finding = Matter & Pick<Check, 'subject' | 'icon'>;

export interface Attention {
  isPending: boolean;
  /** The most urgent first. */
  findings: Finding[];
  /** The subjects that are in order, and those whose owner did not answer. */
  clear: string[];
  failed: string[];
  retry: () => void;
}

/** Asks each owner directly, with the user's own permissions, so nothing here can be a stale copy. */
export function useAttention(): Attention {
  const can = useCan();
  const today = useToday();
  const { request } = useEnvironment();
  const feeds = useHost()
    .remotes()
    .flatMap(({ notifications }) => notifications.map(feedCheck));
  const checks = [...moneyChecks(today), ...tradeChecks(today), ...feeds].filter(({ route }) => can(route));
  const replies = useQueries({
    queries: checks.map(({ route, args }) => ({
      queryKey: queryKeyOf(route, args),
      queryFn: ({ signal }: { signal: AbortSignal }) => request(route, args as RequestParts, { signal }),
    })),
  });

  const attention = { findings: [] as Finding[], clear: [] as string[], failed: [] as string[] };
  checks.forEach(({ subject, icon, judge }, index) => {
    const reply = replies[index];
    if (reply?.isError) attention.failed.push(subject);
    if (!reply?.isSuccess) return;
    const matter = judge(reply.data);
    if (matter) attention.findings.push({ ...matter, subject, icon });
    else attention.clear.push(subject);
  });
  attention.findings.sort((a, b) => URGENCY[a.tone] - URGENCY[b.tone]);
  return {
    ...attention,
    isPending: replies.some(({ isPending }) => isPending),
    retry: () => replies.forEach(({ isError, refetch }) => isError && void refetch()),
  };
}

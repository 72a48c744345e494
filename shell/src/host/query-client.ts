import { asRefusal } from '@ta/ui';
import { FreshQueryClient } from './fresh-query-client';

function isWorthRetrying(failures: number, error: Error): boolean {
  const { status } = asRefusal(error);
  return failures < 1 && (status === 0 || status >= 500);
}

/** One cache for the shell and every remote. Live updates keep it fresh, so little is fetched twice. */
export const queryClient = new FreshQueryClient({
  defaultOptions: {
    // The server may be on this machine or in the office, so being "offline" is no reason not to try.
    queries: { staleTime: 15_000, retry: isWorthRetrying, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

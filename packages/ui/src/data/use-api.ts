import { Refusal, type Args, type Reply, type RequestParts, type Route } from '@ta/contracts';
import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useCallback, useRef } from 'react';
import { useEnvironment, type RequestOptions } from './environment';

export type Api = <R extends Route>(route: R, args: Args<R>, options?: RequestOptions) => Promise<Reply<R>>;

/** The shell and each remote bundle their own `Refusal` class, so `instanceof` cannot tell. */
const isRefusal = (error: unknown): error is Refusal => error instanceof Error && error.name === 'Refusal';

export function asRefusal(error: unknown): Refusal {
  return isRefusal(error) ? error : Refusal.from(null, 500);
}

/** Keys begin with the service, which is how its news refreshes them. Any that the route follows come last. */
export function queryKeyOf({ service, name, follows }: Route, args: unknown): unknown[] {
  return follows ? [service, name, args, follows] : [service, name, args];
}

export function concerns([owner, , , follows]: readonly unknown[], service: string): boolean {
  return owner === service || (Array.isArray(follows) && follows.includes(service));
}

/** `crypto.randomUUID` is missing on plain-HTTP office networks. */
export const newIdempotencyKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

export function useApi(): Api {
  const { request } = useEnvironment();
  return useCallback(
    <R extends Route>(route: R, args: Args<R>, options?: RequestOptions) =>
      request(route, args as RequestParts, options) as Promise<Reply<R>>,
    [request],
  );
}

interface QueryOptions {
  enabled?: boolean;
  /** Keeps showing the last reply while new arguments load. */
  keepPrevious?: boolean;
  /** Asks again at this interval while the tab is in view, for what no live update announces. */
  refreshMs?: number;
}

/** Reads a route, and again whenever its service announces a change. */
export function useApiQuery<R extends Route>(
  route: R,
  args: Args<R>,
  { enabled, keepPrevious, refreshMs }: QueryOptions = {},
): UseQueryResult<Reply<R>> {
  const api = useApi();
  return useQuery({
    queryKey: queryKeyOf(route, args),
    queryFn: ({ signal }) => api(route, args, { signal }),
    enabled,
    refetchInterval: refreshMs,
    ...(keepPrevious && { placeholderData: keepPreviousData }),
  });
}

/** A write behind a button. Its idempotency key lasts until it succeeds, so a retry cannot post twice. */
export function useCommand<R extends Route>(
  route: R,
  onDone?: (reply: Reply<R>) => void,
): UseMutationResult<Reply<R>, Error, Args<R>> {
  const api = useApi();
  const { toast } = useEnvironment();
  const queryClient = useQueryClient();
  const key = useRef(newIdempotencyKey());
  return useMutation({
    mutationFn: (args: Args<R>) => api(route, args, { idempotencyKey: key.current }),
    onSuccess: (reply) => {
      key.current = newIdempotencyKey();
      onDone?.(reply);
      void queryClient.invalidateQueries();
    },
    onError: (error) => toast(asRefusal(error).message, 'bad'),
  });
}

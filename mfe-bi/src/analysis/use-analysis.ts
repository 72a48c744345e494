import { analysesApi, type Analysis } from '@ta/contracts';
import { queryKeyOf, useApi } from '@ta/ui';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

const POLL_MS = 300;

/** Follows an analysis until it has ended. */
export function useAnalysis(id: string | undefined): UseQueryResult<Analysis> {
  const api = useApi();
  const args = { params: { id: id ?? '' } };
  return useQuery({
    queryKey: queryKeyOf(analysesApi.getAnalysis, args),
    queryFn: ({ signal }) => api(analysesApi.getAnalysis, args, { signal }),
    enabled: id !== undefined,
    refetchInterval: ({ state }) => state.data?.status === 'running' && POLL_MS,
  });
}

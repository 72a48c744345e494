import { analysesApi, type ModelState } from '@ta/contracts';
import { asRefusal, useApi, useApiQuery } from '@ta/ui';
import { useQuery } from '@tanstack/react-query';

export interface Connection {
  state: 'testing' | 'connected' | 'error';
  /** What to do about an error. */
  suggestion: string | null;
  settings: ModelState | undefined;
  usesModel: boolean;
  retry: () => void;
}

/** Without the model, being connected means that the analysis service answers. */
export function useConnection(wantsModel: boolean): Connection {
  const api = useApi();
  const state = useApiQuery(analysesApi.getModelState, {});
  const settings = state.data;
  const usesModel =
    wantsModel && Boolean(settings?.model && settings.optedIn && settings.quota.used < settings.quota.limit);
  // Keyed apart from the service's other queries, whose every refresh would test again.
  const test = useQuery({
    queryKey: ['model-test'],
    queryFn: () => api(analysesApi.testConnection, {}),
    enabled: usesModel,
    staleTime: 60_000,
    retry: false,
  });

  const failure = (settings ? null : state.error) ?? (usesModel ? test.error : null);
  const verdict = usesModel ? test.data : settings && { state: 'connected' as const, suggestion: null };
  const isRetrying =
    (state.isFetching || test.isFetching) && (failure !== null || verdict?.state === 'error');
  return {
    state: isRetrying ? 'testing' : failure ? 'error' : (verdict?.state ?? 'testing'),
    suggestion: failure ? asRefusal(failure).message : (verdict?.suggestion ?? null),
    settings,
    usesModel,
    retry: () => void (settings ? test.refetch() : state.refetch()),
  };
}

import { GATEWAY_PATHS, type Site } from '@ta/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { fetchJson } from './http';

let loaded: Site | null = null;

/** Fetched once a page load: a remote that is swapped under a running page mixes old and new code. */
async function loadSite(): Promise<Site> {
  return (loaded ??= await fetchJson<Site>(GATEWAY_PATHS.site));
}

export const knownRemotes = (): Site['remotes'] => loaded?.remotes ?? [];

export function useSite(): UseQueryResult<Site> {
  return useQuery({
    queryKey: ['site'],
    queryFn: loadSite,
    initialData: loaded ?? undefined,
    staleTime: 'static',
  });
}

import { useCallback, useMemo } from 'react';
import { useLocation, useNavigate } from 'react-router';

export type UrlValues = Record<string, string | undefined>;

/** Screen state kept in the query string, so that Back, reload and a shared link restore it. Blank removes a value. */
export function useUrlState(): [values: UrlValues, update: (changes: UrlValues) => void] {
  const { search } = useLocation();
  const navigate = useNavigate();
  const values = useMemo(() => Object.fromEntries(new URLSearchParams(search)), [search]);

  const update = useCallback(
    (changes: UrlValues) => {
      // Read afresh: two updates may come between renders.
      const next = new URLSearchParams(window.location.search);
      for (const [name, value] of Object.entries(changes)) {
        if (value) next.set(name, value);
        else next.delete(name);
      }
      void navigate({ search: next.toString() }, { replace: true, preventScrollReset: true });
    },
    [navigate],
  );
  return [values, update];
}

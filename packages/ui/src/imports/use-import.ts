import type { ImportProgress, ImportResult, ImportSpec, UploadedFile } from '@ta/contracts';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import { useEnvironment } from '../data/environment';
import { newIdempotencyKey, useApi, useApiQuery } from '../data/use-api';
import { sheetFormOf, type SheetChoice } from './column-mapper';

const PROGRESS_INTERVAL_MS = 700;

export type ImportOptions = Record<string, string | undefined>;

interface Import {
  body: { file: UploadedFile[] };
  /** The latest preview, which stays while the next one loads. */
  preview?: ImportResult;
  previewError?: unknown;
  isPreviewing: boolean;
  commit: UseMutationResult<ImportResult, Error, void>;
  progress?: ImportProgress;
}

/** Previews a file whenever its reading changes. Not as a query, which all news of the service would upload again. */
export function useImport(
  spec: ImportSpec,
  file: UploadedFile,
  choice: SheetChoice,
  options?: ImportOptions,
): Import {
  const api = useApi();
  const { guardUnsaved } = useEnvironment();
  const queryClient = useQueryClient();
  const fields = JSON.stringify({ ...options, ...sheetFormOf(choice) });
  const body = useMemo(() => ({ ...(JSON.parse(fields) as object), file: [file] }), [fields, file]);
  const [answer, setAnswer] = useState<{ body?: object; preview?: ImportResult; error?: unknown }>({});
  const [progressId, setProgressId] = useState(newIdempotencyKey);

  useEffect(() => {
    const stale = new AbortController();
    api(spec.routes.run, { body }, { signal: stale.signal }).then(
      (preview) => stale.signal.aborted || setAnswer({ body, preview }),
      (error: unknown) => stale.signal.aborted || setAnswer(({ preview }) => ({ body, preview, error })),
    );
    return () => stale.abort();
  }, [api, spec, body]);

  const commit = useMutation({
    mutationFn: () => api(spec.routes.run, { query: { commit: 'true', progressId }, body }),
    onSettled() {
      setProgressId(newIdempotencyKey());
      void queryClient.invalidateQueries();
    },
  });
  const { isPending } = commit;
  useEffect(() => guardUnsaved(() => isPending), [guardUnsaved, isPending]);
  const progress = useApiQuery(
    spec.routes.progress,
    { params: { id: progressId } },
    { enabled: isPending, refreshMs: PROGRESS_INTERVAL_MS },
  );

  const isPreviewing = answer.body !== body;
  const previewError = isPreviewing ? undefined : answer.error;
  return { body, preview: answer.preview, previewError, isPreviewing, commit, progress: progress.data };
}

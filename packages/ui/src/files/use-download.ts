import type { Args, FileBytes, Route } from '@ta/contracts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type * as z from 'zod';
import { useToast } from '../data/environment';
import { asRefusal, useApi } from '../data/use-api';

export type FileRoute = Route & { reply: z.ZodType<FileBytes> };

export function saveFile(content: BlobPart, name: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves a route's file. It is fetched rather than linked, because a link cannot name this tab's company. */
export function useDownload<R extends FileRoute>(
  route: R,
): UseMutationResult<void, Error, { args: Args<R>; name: string }> {
  const api = useApi();
  const toast = useToast();
  return useMutation({
    async mutationFn({ args, name }: { args: Args<R>; name: string }) {
      saveFile(await api(route, args), name);
    },
    onError: (error) => toast(asRefusal(error).message, 'bad'),
  });
}

import type { CountLine } from '@ta/contracts';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';

const keyOf = (countId: string): string[] => ['count-entry', countId];

/** A write to a sheet. They are sent one at a time, in the order made, however fast the scanner is. */
export function useCountEntry<Entry>(
  countId: string,
  send: (entry: Entry) => Promise<CountLine>,
): UseMutationResult<CountLine, Error, Entry> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationKey: keyOf(countId),
    scope: { id: countId },
    mutationFn: send,
    onSettled() {
      const isLast = queryClient.isMutating({ mutationKey: keyOf(countId) }) === 1;
      if (isLast) void queryClient.invalidateQueries({ queryKey: ['products'] });
    },
  });
}

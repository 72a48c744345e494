import { inboxApi, type InboxChoices } from '@ta/contracts';
import { asRefusal, queryKeyOf, useApi, useToast } from '@ta/ui';
import { useIsMutating, useMutation, useQueryClient } from '@tanstack/react-query';

const keyOf = (id: string): string[] => ['e-inbox', id];

/** Saves each choice as it is made, one after another. */
export function useChoose(id: string): (choices: InboxChoices) => void {
  const api = useApi();
  const toast = useToast();
  const queryClient = useQueryClient();
  return useMutation({
    mutationKey: keyOf(id),
    scope: { id },
    mutationFn: (body: InboxChoices) => api(inboxApi.matchInboxEntry, { params: { id }, body }),
    onSuccess: (entry) =>
      queryClient.setQueryData(queryKeyOf(inboxApi.getInboxEntry, { params: { id } }), entry),
    onError: (error) => toast(asRefusal(error).message, 'bad'),
  }).mutate;
}

export const useIsChoosing = (id: string): boolean => useIsMutating({ mutationKey: keyOf(id) }) > 0;

import { movingInApi, type WithdrawalInput } from '@ta/contracts';
import { asRefusal, Button, ConfirmDialog, useApi, useCan, useToast } from '@ta/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface WithdrawProps extends WithdrawalInput {
  label: string;
  question: string;
  size?: 'sm';
}

/** Takes back all of one import, a few rows to a request. */
export function WithdrawButton({ kind, label, question, size }: WithdrawProps): ReactNode {
  const [api, toast, queryClient] = [useApi(), useToast(), useQueryClient()];
  const [isAsking, setAsking] = useState(false);
  const withdrawal = useMutation({
    async mutationFn() {
      let remaining;
      do ({ remaining } = await api(movingInApi.withdrawOpenings, { body: { kind } }));
      while (remaining > 0);
    },
    onSuccess: () => toast('Devir geri alındı'),
    onError: (error) => toast(asRefusal(error).message, 'bad'),
    onSettled: () => {
      setAsking(false);
      void queryClient.invalidateQueries();
    },
  });
  if (!useCan()(movingInApi.withdrawOpenings)) return null;
  return (
    <>
      <Button size={size} icon={Undo2} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <ConfirmDialog
          danger
          title={question}
          confirmLabel="Geri al"
          busy={withdrawal.isPending}
          onConfirm={() => withdrawal.mutate()}
          onClose={() => setAsking(false)}
        >
          Devir tarihine ters kayıt atılır; iki kayıt da yevmiyede kalır. Dosyayı yeniden aktarabilirsiniz.
        </ConfirmDialog>
      )}
    </>
  );
}

import { ChequeMoveInput, chequesApi, type Cheque, type ChequeAction } from '@ta/contracts';
import { formatDate, formatMoney } from '@ta/domain';
import { Button, DateField, Dialog, Form, useApi, useApiForm, useCan, useToast, useToday } from '@ta/ui';
import { useState, type ReactNode } from 'react';

const WORDS: Record<ChequeAction, Record<'button' | 'title' | 'effect' | 'done', string>> = {
  collect: {
    button: 'Tahsil et',
    title: 'Çek tahsil edildi mi?',
    effect: 'Çek portföyden çıkar ve tutarı banka hesabına geçer.',
    done: 'Çek tahsil edildi',
  },
  bounce: {
    button: 'Karşılıksız',
    title: 'Çek karşılıksız mı çıktı?',
    effect: 'Çek portföyden çıkar, tutarı yeniden carinin borcuna yazılır ve kapattığı belgeler açılır.',
    done: 'Çek karşılıksız olarak işaretlendi',
  },
};

/** A bank takes a cheque only from its due date, so until then there is nothing to mark. */
export function ChequeActions({ cheque }: { cheque: Cheque }): ReactNode {
  const [asked, setAsked] = useState<ChequeAction | null>(null);
  const mayMove = useCan()(chequesApi.moveCheque);
  const isDue = cheque.dueDate <= useToday();
  if (!mayMove || !isDue || cheque.actions.length === 0) return null;
  return (
    <div className="flex gap-2">
      {cheque.actions.map((action) => (
        <Button key={action} size="sm" onClick={() => setAsked(action)}>
          {WORDS[action].button}
        </Button>
      ))}
      {asked && <MoveDialog cheque={cheque} action={asked} onClose={() => setAsked(null)} />}
    </div>
  );
}

function MoveDialog({
  cheque,
  action,
  onClose,
}: {
  cheque: Cheque;
  action: ChequeAction;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const toast = useToast();
  const { title, effect, done } = WORDS[action];
  const form = useApiForm({
    schema: ChequeMoveInput,
    defaultValues: { action, date: useToday() },
    save: (body, options) => api(chequesApi.moveCheque, { params: { id: cheque.id }, body }, options),
    onSaved: () => {
      toast(done);
      onClose();
    },
    warnOnLeave: false,
  });
  return (
    <Dialog title={title} width="sm" onClose={onClose}>
      <Form form={form} enter="submit">
        <p className="text-sm">
          {cheque.partyName}: {cheque.bank} {cheque.number}, {formatDate(cheque.dueDate)} vadeli,{' '}
          {formatMoney(cheque.amount)}
        </p>
        <p className="text-sm text-muted">{effect} Bu işlem geri alınamaz.</p>
        <DateField name="date" label="İşlem tarihi" />
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Vazgeç</Button>
          <Button type="submit" variant={action === 'bounce' ? 'danger' : 'primary'} busy={form.isSaving}>
            Kaydet
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

import { EntryReversalInput, manualEntriesApi, type JournalEntry } from '@ta/contracts';
import { Button, ButtonLink, DateField, TextField, useApi, useCan, useToday } from '@ta/ui';
import { Copy, Plus, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ACCOUNTING } from '../links';
import { FormDialog } from '../treasury/form-dialog';

const ADD = `${ACCOUNTING}/journal-entries/add`;

export function NewEntryButton({ variant = 'primary' }: { variant?: 'primary' | 'secondary' }): ReactNode {
  return (
    useCan()(manualEntriesApi.createJournalEntry) && (
      <ButtonLink variant={variant} icon={Plus} to={ADD}>
        Yeni fiş
      </ButtonLink>
    )
  );
}

export function ManualEntryActions({
  entry,
  isReversible,
}: {
  entry: JournalEntry;
  isReversible: boolean;
}): ReactNode {
  const api = useApi();
  const can = useCan();
  const today = useToday();
  const [isReversing, setReversing] = useState(false);
  return (
    <>
      {isReversible && can(manualEntriesApi.reverseJournalEntry) && (
        <Button icon={Undo2} onClick={() => setReversing(true)}>
          Ters kayıt yap
        </Button>
      )}
      {can(manualEntriesApi.createJournalEntry) && (
        <ButtonLink icon={Copy} to={`${ADD}?copy=${entry.id}`}>
          Kopyala
        </ButtonLink>
      )}
      <NewEntryButton />
      {isReversing && (
        <FormDialog
          danger
          title={`${entry.number} için ters kayıt`}
          schema={EntryReversalInput}
          defaultValues={{ reason: '', date: entry.date > today ? entry.date : today }}
          save={(body, options) =>
            api(manualEntriesApi.reverseJournalEntry, { params: { id: entry.id }, body }, options)
          }
          submitLabel="Ters kaydı yap"
          done="Ters kayıt yapıldı"
          onClose={() => setReversing(false)}
        >
          <p className="text-sm text-muted">
            Fiş defterde kalır; borç ve alacakları yer değiştirmiş yeni bir fiş etkisini sıfırlar. Doğrusunu
            “Kopyala” ile girebilirsiniz.
          </p>
          <TextField name="reason" label="Gerekçe" maxLength={200} autoFocus />
          <DateField name="date" label="Ters kaydın tarihi" />
        </FormDialog>
      )}
    </>
  );
}

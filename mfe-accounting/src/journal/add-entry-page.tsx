import {
  ledgerApi,
  ManualEntryInput,
  manualEntriesApi,
  type Account,
  type JournalEntry,
} from '@ta/contracts';
import {
  Card,
  DateField,
  Form,
  FormActions,
  isZero,
  Loaded,
  Page,
  TextField,
  useApi,
  useApiForm,
  useApiQuery,
  useToast,
  useToday,
  useUrlState,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import * as z from 'zod';
import { useAccounts } from '../chart/account-field';
import { ACCOUNTING, entryHref } from '../links';
import { EntryGrid } from './entry-grid';
import { BLANK_LINE, withoutSpareLines, type TypedEntry, type TypedLine } from './typed-lines';

const JOURNAL = `${ACCOUNTING}/journal-entries`;

const TypedEntrySchema = z.preprocess(withoutSpareLines, ManualEntryInput);

function copyOf({ description, lines }: JournalEntry): Omit<TypedEntry, 'date'> {
  return {
    description,
    lines: lines.map((line): TypedLine => ({
      ...BLANK_LINE,
      account: line.account,
      partyId: line.partyId ?? '',
      vatRate: line.vatRate ?? '',
      description: line.description === description ? '' : line.description,
      debit: isZero(line.debit) ? '' : line.debit,
      credit: isZero(line.credit) ? '' : line.credit,
    })),
  };
}

export function AddEntryPage(): ReactNode {
  const [{ copy = '' }] = useUrlState();
  const original = useApiQuery(ledgerApi.getJournalEntry, { params: { id: copy } }, { enabled: copy !== '' });
  return (
    <Page
      title="Yeni mahsup fişi"
      description="Kaydedilen fiş değiştirilemez; ters kayıtla düzeltilir"
      back={{ to: JOURNAL, label: 'Yevmiye defteri' }}
    >
      <Loaded query={useAccounts()}>
        {({ items }) =>
          copy ? (
            <Loaded query={original}>{(entry) => <EntryForm accounts={items} original={entry} />}</Loaded>
          ) : (
            <EntryForm accounts={items} />
          )
        }
      </Loaded>
    </Page>
  );
}

function EntryForm({ accounts, original }: { accounts: Account[]; original?: JournalEntry }): ReactNode {
  const api = useApi();
  const toast = useToast();
  const navigate = useNavigate();
  const form = useApiForm({
    schema: TypedEntrySchema,
    defaultValues: {
      date: useToday(),
      description: '',
      lines: [BLANK_LINE, BLANK_LINE],
      ...(original && copyOf(original)),
    },
    keepAs: original ? `manual-entry:${original.id}` : 'manual-entry',
    clearOnEdit: true,
    save: (body, options) => api(manualEntriesApi.createJournalEntry, { body }, options),
    onSaved: ({ id, number }) => {
      toast(`${number} numaralı fiş kaydedildi`);
      void navigate(entryHref(id));
    },
  });
  return (
    <Form form={form}>
      <Card>
        <div className="grid gap-4 sm:grid-cols-[10rem_minmax(0,1fr)]">
          <DateField name="date" label="Tarih" autoFocus />
          <TextField name="description" label="Açıklama" maxLength={200} />
        </div>
      </Card>
      <EntryGrid accounts={accounts} />
      <FormActions form={form} submitLabel="Fişi kaydet" cancel={JOURNAL} />
    </Form>
  );
}

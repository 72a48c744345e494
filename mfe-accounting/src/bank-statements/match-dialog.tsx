import { BankDecision, bankStatementsApi, type BankLine, type MoneyAccount } from '@ta/contracts';
import { EXPENSE_ACCOUNTS } from '@ta/domain';
import { Button, Dialog, Form, Segmented, useApi, useApiForm } from '@ta/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';
import { isIncoming, LineFacts, nameOfKind } from './line-row';
import { MatchFields, type MatchKind, type MatchValues } from './match-fields';

interface MatchDialogProps {
  account: MoneyAccount;
  line: BankLine;
  onMatched: (line: BankLine) => void;
  onClose: () => void;
}

/** The form keeps every kind's fields, and sends those of the chosen one. */
const MatchForm = z
  .custom<MatchValues>()
  .transform((values): z.input<typeof BankDecision> => {
    const { shape = {} } =
      BankDecision.options.find((option) => option.shape.kind.value === values.kind) ?? {};
    return Object.fromEntries(Object.entries(values).filter(([name]) => name in shape)) as BankDecision;
  })
  .pipe(BankDecision);

function startingValues({ date, suggestion }: BankLine): MatchValues {
  const blank = {
    lineIds: [],
    partyId: '',
    documentIds: [],
    accountId: '',
    otherAmount: '',
    account: '',
    exchangeRate: '',
  };
  const values = {
    ...blank,
    kind: 'party' as const,
    expenseAccount: EXPENSE_ACCOUNTS[0].code,
    vatRate: '0',
    date,
  };
  const suggested = suggestion?.decision;
  return !suggested || suggested.kind === 'cheque' || suggested.kind === 'ignore'
    ? values
    : ({ ...values, ...suggested, date } as MatchValues);
}

export function MatchDialog({ account, line, onMatched, onClose }: MatchDialogProps): ReactNode {
  const api = useApi();
  const form = useApiForm({
    schema: MatchForm,
    defaultValues: startingValues(line),
    save: (body, options) => api(bankStatementsApi.matchBankLine, { params: { id: line.id }, body }, options),
    onSaved: (matched) => {
      onMatched(matched);
      onClose();
    },
    warnOnLeave: false,
  });
  const kind = useWatch({ control: form.fields.control, name: 'kind' });
  const takesExpense = !isIncoming(line) && account.currency === 'TRY';
  const kinds: MatchKind[] = [
    'party',
    ...(takesExpense ? (['expense'] as const) : []),
    'transfer',
    'account',
    'booked',
  ];

  return (
    <Dialog title="Hareketi eşleştir" onClose={onClose}>
      <Form form={form} enter="submit">
        <div className="rounded-lg bg-hover/60 px-3 py-2.5 text-table">
          <LineFacts line={line} currency={account.currency} />
        </div>
        <div className="*:h-auto *:flex-wrap [&_button]:h-7">
          <Segmented
            label="İşlem türü"
            choices={kinds.map((value) => ({ value, label: nameOfKind(value, line) }))}
            value={kind}
            onChange={(value) => {
              form.fields.setValue('kind', value);
              form.fields.clearErrors();
              form.clearFailure();
            }}
          />
        </div>
        <MatchFields key={kind} kind={kind} account={account} line={line} />
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Vazgeç</Button>
          <Button type="submit" variant="primary" busy={form.isSaving}>
            {kind === 'booked' ? 'Eşleştir' : 'Kaydet ve eşleştir'}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

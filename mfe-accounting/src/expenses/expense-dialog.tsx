import { ExpenseInput, expensesApi, ledgerApi } from '@ta/contracts';
import { EXPENSE_ACCOUNTS, formatPercent, GENERAL_VAT_RATE, isBusinessDate, vatRatesOn } from '@ta/domain';
import { MoneyAccountField, ProjectField } from '@ta/module-kit';
import {
  DateField,
  FieldGrid,
  MoneyField,
  SelectField,
  TextField,
  useApi,
  useApiQuery,
  useToday,
} from '@ta/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { DialogButton } from '../treasury/dialog-button';
import { FormDialog } from '../treasury/form-dialog';

const BLANK = {
  description: '',
  amount: '',
  vatRate: GENERAL_VAT_RATE,
  expenseAccount: EXPENSE_ACCOUNTS[0].code,
  accountId: '',
  receiptNumber: '',
  projectId: '',
};

export function ExpenseButton({ link }: { link?: string }): ReactNode {
  const [api, date] = [useApi(), useToday()];
  return (
    <DialogButton
      route={expensesApi.createExpense}
      link={link}
      variant="primary"
      icon={Plus}
      dialog={(close) => (
        <FormDialog
          title="Yeni masraf"
          width="md"
          schema={ExpenseInput}
          defaultValues={{ ...BLANK, date }}
          save={(body, options) => api(expensesApi.createExpense, { body }, options)}
          done="Masraf kaydedildi"
          onClose={close}
        >
          <ExpenseFields />
        </FormDialog>
      )}
    >
      Masraf ekle
    </DialogButton>
  );
}

function ExpenseFields(): ReactNode {
  const today = useToday();
  const [date, vatRate] = useWatch<ExpenseInput, ['date', 'vatRate']>({ name: ['date', 'vatRate'] });
  const rates = new Set([...vatRatesOn(isBusinessDate(date) ? date : today), vatRate]);
  const accounts = useApiQuery(ledgerApi.listExpenseAccounts, {}).data?.items ?? EXPENSE_ACCOUNTS;
  return (
    <FieldGrid>
      <TextField wide name="description" label="Açıklama" placeholder="Yakıt, kırtasiye, yemek…" autoFocus />
      <MoneyField name="amount" label="Tutar (KDV dahil)" />
      <SelectField
        name="vatRate"
        label="KDV oranı"
        choices={[...rates].map((value) => ({ value, label: formatPercent(value) }))}
      />
      <MoneyAccountField
        name="accountId"
        label="Ödenen hesap"
        fallback="cash"
        offers={({ currency, kind }) => currency === 'TRY' && kind !== 'pos'}
      />
      <SelectField
        name="expenseAccount"
        label="Gider hesabı"
        choices={accounts.map(({ code, name }) => ({ value: code, label: `${code} ${name}` }))}
      />
      <DateField name="date" label="Tarih" />
      <TextField name="receiptNumber" label="Fiş no" placeholder="İsteğe bağlı" />
      <ProjectField wide name="projectId" label="Proje" />
    </FieldGrid>
  );
}

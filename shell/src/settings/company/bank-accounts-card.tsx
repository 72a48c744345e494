import { MAX_BANK_ACCOUNTS, type BankAccount } from '@ta/contracts';
import { Button, Card, IconButton, TextField } from '@ta/ui';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';

export function BankAccountsCard(): ReactNode {
  const { fields, append, remove } = useFieldArray<{ bankAccounts: BankAccount[] }>({ name: 'bankAccounts' });
  return (
    <Card
      title="Banka bilgileri"
      description="Satış faturalarında ödeme bilgisi olarak gösterilir."
      actions={
        fields.length < MAX_BANK_ACCOUNTS && (
          <Button size="sm" icon={Plus} onClick={() => append({ bankName: '', iban: '' })}>
            Hesap ekle
          </Button>
        )
      }
    >
      {fields.length === 0 && <p className="text-sm text-muted">Henüz banka hesabı eklenmedi.</p>}
      <div className="flex flex-col gap-4">
        {fields.map(({ id }, index) => (
          <div key={id} className="flex items-start gap-2">
            <div className="grid min-w-0 flex-1 gap-x-4 gap-y-2 sm:grid-cols-2">
              <TextField name={`bankAccounts.${index}.bankName`} label="Banka ve şube" />
              <TextField
                name={`bankAccounts.${index}.iban`}
                label="IBAN"
                placeholder="TR00 0000 0000 0000 0000 0000 00"
                spellCheck={false}
              />
            </div>
            <IconButton
              icon={Trash2}
              label={`${index + 1}. hesabı kaldır`}
              className="mt-7"
              onClick={() => remove(index)}
            />
          </div>
        ))}
      </div>
    </Card>
  );
}

import { MoneyAccountField } from '@ta/module-kit';
import { choicesOf, DateField, SelectField } from '@ta/ui';
import { useEffect, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';

const METHODS = { bank: 'Banka', cash: 'Nakit' };

export function PaymentFields(): ReactNode {
  const { setValue } = useFormContext();
  const method = useWatch<{ method: keyof typeof METHODS }>({ name: 'method' });
  // A bank account picked earlier must not stay behind a cash payment.
  useEffect(() => setValue('accountId', ''), [method, setValue]);
  return (
    <>
      <DateField name="date" label="Ödeme tarihi" />
      <SelectField name="method" label="Ödeme şekli" choices={choicesOf(METHODS)} />
      <MoneyAccountField
        name="accountId"
        label={method === 'cash' ? 'Kasa' : 'Banka hesabı'}
        fallback={method}
        offers={({ kind, currency }) => kind === method && currency === 'TRY'}
      />
    </>
  );
}

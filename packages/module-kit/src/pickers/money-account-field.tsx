import { moneyAccountsApi, type MoneyAccountChoice, type MoneyAccountKind } from '@ta/contracts';
import { Field, SelectBox, useApiQuery, useCan, type Choice, type FieldProps } from '@ta/ui';
import type { ReactNode } from 'react';

/** The cash boxes, bank accounts and POS in use; none until they load. */
export function useMoneyAccounts(): MoneyAccountChoice[] {
  const enabled = useCan()(moneyAccountsApi.listMoneyAccountChoices);
  return useApiQuery(moneyAccountsApi.listMoneyAccountChoices, {}, { enabled }).data?.items ?? [];
}

export function moneyAccountChoice({ id, name, currency }: MoneyAccountChoice): Choice {
  return { value: id, label: currency === 'TRY' ? name : `${name} (${currency})` };
}

interface MoneyAccountFieldProps extends FieldProps {
  offers?: (account: MoneyAccountChoice) => boolean;
  /** While the field is blank it shows this kind's default, which is what the server takes. */
  fallback?: MoneyAccountKind;
  autoFocus?: boolean;
  onPick?: (account: MoneyAccountChoice) => void;
}

/** A form field that holds a money account's id. */
export function MoneyAccountField({
  offers = () => true,
  fallback,
  autoFocus,
  onPick,
  ...field
}: MoneyAccountFieldProps): ReactNode {
  const accounts = useMoneyAccounts().filter(offers);
  const standIn = accounts.find(({ kind, isDefault }) => isDefault && kind === fallback);
  const blank = standIn ? [] : [{ value: '', label: fallback ? 'Varsayılan hesap' : 'Seçiniz' }];
  return (
    <Field {...field}>
      {(control) => (
        <SelectBox
          {...control}
          autoFocus={autoFocus}
          choices={[...blank, ...accounts.map(moneyAccountChoice)]}
          value={control.value || (standIn?.id ?? '')}
          onChange={({ target }) => {
            control.onChange(target.value);
            const picked = accounts.find(({ id }) => id === target.value);
            if (picked) onPick?.(picked);
          }}
        />
      )}
    </Field>
  );
}

import { ChequeKind, MoneyAccountKind, PAYMENT_METHOD_NAMES, type PaymentMethod } from '@ta/contracts';
import { CURRENCY_CODES, type CurrencyCode } from '@ta/domain';
import { MoneyAccountField, StoredRateField, useMoneyAccounts } from '@ta/module-kit';
import { choicesOf, Field, SelectBox } from '@ta/ui';
import { useEffect, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { PaymentValues } from './payment-form';

const CURRENCIES = CURRENCY_CODES.map((code) => ({ value: code, label: code === 'TRY' ? 'TL' : code }));

/** How the money moves. Method, account and currency follow each other, so that they always fit. */
export function MoneyFields(): ReactNode {
  const { control, getValues, setValue } = useFormContext<PaymentValues>();
  const [method, currency] = useWatch({ control, name: ['method', 'currency'] });
  const accounts = useMoneyAccounts();
  const kind = MoneyAccountKind.safeParse(method).data;

  // Foreign money goes to an account of its currency. The accounts may load after the user has chosen.
  const ownId = accounts.find(
    (each) => each.kind === kind && each.currency === currency && currency !== 'TRY',
  )?.id;
  useEffect(() => {
    if (ownId && !getValues('accountId')) setValue('accountId', ownId);
  }, [ownId, getValues, setValue]);

  function choose(nextMethod: PaymentMethod, wanted: CurrencyCode): void {
    setValue('currency', ChequeKind.safeParse(nextMethod).success ? 'TRY' : wanted);
    setValue('accountId', '');
  }

  return (
    <>
      <Field name="method" label="Ödeme şekli">
        {(box) => (
          <SelectBox
            {...box}
            choices={choicesOf(PAYMENT_METHOD_NAMES)}
            onChange={({ target }) => {
              box.onChange(target.value);
              choose(target.value as PaymentMethod, currency);
            }}
          />
        )}
      </Field>
      {kind && (
        <>
          <MoneyAccountField
            name="accountId"
            label="Hesap"
            fallback={kind}
            offers={(account) => account.kind === kind}
            onPick={(account) => account.currency !== 'TRY' && setValue('currency', account.currency)}
          />
          <Field name="currency" label="Para birimi">
            {(box) => (
              <SelectBox
                {...box}
                choices={CURRENCIES}
                onChange={({ target }) => {
                  box.onChange(target.value);
                  choose(method, target.value as CurrencyCode);
                }}
              />
            )}
          </Field>
          {currency !== 'TRY' && <StoredRateField currency={currency} />}
        </>
      )}
    </>
  );
}

import { ChequeKind, MoneyAccountKind, PAYMENT_METHOD_NAMES, type PaymentMethod } from '@ta/contracts';
import { CURRENCY_CODES, type CurrencyCode } from '@ta/domain';
import { MoneyAccountField, StoredRateField, useMoneyAccounts } from '@ta/module-kit';
import { choicesOf, Field, SelectBox } from '@ta/ui';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { PaymentValues } from './payment-form';

const CURRENCIES = CURRENCY_CODES.map((code) => ({ value: code, label: code === 'TRY' ? 'TL' : code }));

/** How the money moves. Method, account and currency follow each other, so that they always fit. */
export function MoneyFields(): ReactNode {
  const { control, setValue } = useFormContext<PaymentValues>();
  const [method, currency] = useWatch({ control, name: ['method', 'currency'] });
  const accounts = useMoneyAccounts();
  const kind = MoneyAccountKind.safeParse(method).data;

  function choose(nextMethod: PaymentMethod, wanted: CurrencyCode): void {
    const next = ChequeKind.safeParse(nextMethod).success ? 'TRY' : wanted;
    const own = accounts.find((each) => each.kind === nextMethod && each.currency === next && next !== 'TRY');
    setValue('currency', next);
    setValue('accountId', own?.id ?? '');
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

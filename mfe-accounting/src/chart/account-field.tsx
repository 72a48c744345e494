import { ledgerApi, type Account } from '@ta/contracts';
import { matchesSearch } from '@ta/domain';
import {
  Balance,
  Combobox,
  Field,
  isZero,
  splitField,
  useApiQuery,
  type ComboboxProps,
  type FieldProps,
} from '@ta/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

const OPTION_COUNT = 10;

type Option = Account & { id: string };

interface AccountFieldProps
  extends FieldProps, Pick<ComboboxProps<Option>, 'autoFocus' | 'dense' | 'moveOn'> {
  accounts: Account[];
  onPick?: (account: Account | null) => void;
}

export const useAccounts = (): UseQueryResult<{ items: Account[] }> =>
  useApiQuery(ledgerApi.listAccounts, {});

export const isUsed = ({ debit, credit }: Account): boolean => !isZero(debit) || !isZero(credit);

/** Digits match the start of a code, with or without its points. Words match names, accounts in use first. */
export function matchAccounts(accounts: Account[], query: string): Account[] {
  const digitsOf = (code: string): string => code.replace(/[.\s]/g, '');
  if (/^[\d.\s]+$/.test(query))
    return accounts.filter(({ code }) => digitsOf(code).startsWith(digitsOf(query)));
  const named = accounts.filter(({ code, name }) => matchesSearch(`${code} ${name}`, query));
  return named.toSorted((a, b) => Number(isUsed(b)) - Number(isUsed(a)));
}

/** A form field that holds an account's code. */
export function AccountField({ accounts, onPick, ...props }: AccountFieldProps): ReactNode {
  const [field, box] = splitField(props);
  const postable = accounts.filter(({ isPostable }) => isPostable);
  return (
    <Field {...field}>
      {({ value, onChange, ...control }) => (
        <Combobox<Option>
          {...box}
          {...control}
          placeholder="Hesap kodu ya da adı"
          text={value && `${value} ${accounts.find(({ code }) => code === value)?.name ?? ''}`}
          searchKey={['accounting', 'account-options', postable.length]}
          search={(query) =>
            Promise.resolve(
              matchAccounts(postable, query)
                .slice(0, OPTION_COUNT)
                .map((account) => ({ ...account, id: account.code })),
            )
          }
          renderOption={(option) => (
            <>
              <span className="shrink-0 font-medium tabular-nums">{option.code}</span>
              <span className="min-w-0 flex-1 truncate">{option.name}</span>
              {isUsed(option) && (
                <span className="text-xs text-muted">
                  <Balance plain value={option.balance} />
                </span>
              )}
            </>
          )}
          onPick={(picked) => {
            onChange(picked?.code ?? '');
            onPick?.(picked);
          }}
        />
      )}
    </Field>
  );
}

import {
  bankStatementsApi,
  ledgerApi,
  type BankDecision,
  type BankLine,
  type MoneyAccount,
} from '@ta/contracts';
import {
  CURRENCY_SIGNS,
  EXPENSE_ACCOUNTS,
  formatDate,
  formatMoneyIn,
  formatPercent,
  money,
  sumBy,
  vatRatesOn,
} from '@ta/domain';
import { MoneyAccountField, PartyField, StoredRateField, useMoneyAccounts } from '@ta/module-kit';
import { Amount, DateField, FieldGrid, Loaded, MoneyField, Notice, SelectField, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { AccountField, useAccounts } from '../chart/account-field';
import { isIncoming } from './line-row';

export type MatchKind = Exclude<BankDecision['kind'], 'cheque' | 'ignore'>;

export interface MatchValues extends Record<
  | 'partyId'
  | 'accountId'
  | 'otherAmount'
  | 'expenseAccount'
  | 'vatRate'
  | 'account'
  | 'date'
  | 'exchangeRate',
  string
> {
  kind: MatchKind;
  lineIds: string[];
  documentIds: string[];
}

interface FieldsProps {
  account: MoneyAccount;
  line: BankLine;
}

export function MatchFields({ kind, ...props }: FieldsProps & { kind: MatchKind }): ReactNode {
  if (kind === 'booked') return <BookedChoices {...props} />;
  const Fields = {
    party: PartyFields,
    transfer: TransferFields,
    expense: ExpenseFields,
    account: AccountFields,
  }[kind];
  const { currency } = props.account;
  return (
    <FieldGrid>
      <Fields {...props} />
      <DateField name="date" label="Kayıt tarihi" />
      {currency !== 'TRY' && kind !== 'transfer' && <StoredRateField currency={currency} />}
    </FieldGrid>
  );
}

function PartyFields({ line }: FieldsProps): ReactNode {
  const { setValue } = useFormContext<MatchValues>();
  const isAllocated = useWatch<MatchValues, 'documentIds'>({ name: 'documentIds' }).length > 0;
  return (
    <>
      <PartyField wide name="partyId" label="Cari" autoFocus onPick={() => setValue('documentIds', [])} />
      <p className="text-xs text-muted sm:col-span-2">
        {isAllocated
          ? `Tutar şu belgelerden düşülür: ${line.suggestion?.detail ?? ''}`
          : 'Tutar, vadesi en eski belgeden başlayarak düşülür.'}
      </p>
    </>
  );
}

function TransferFields({ account, line }: FieldsProps): ReactNode {
  const otherId = useWatch<MatchValues, 'accountId'>({ name: 'accountId' });
  const other = useMoneyAccounts().find(({ id }) => id === otherId)?.currency ?? account.currency;
  const isIn = isIncoming(line);
  return (
    <>
      <MoneyAccountField
        name="accountId"
        label={isIn ? 'Paranın çıktığı hesap' : 'Paranın girdiği hesap'}
        offers={({ id }) => id !== account.id}
        autoFocus
      />
      {other !== account.currency && (
        <MoneyField
          name="otherAmount"
          label={isIn ? 'Çıkan tutar' : 'Giren tutar'}
          suffix={CURRENCY_SIGNS[other]}
        />
      )}
      {other !== 'TRY' && account.currency !== 'TRY' && (
        <StoredRateField currency={isIn ? other : account.currency} />
      )}
    </>
  );
}

function ExpenseFields({ line }: FieldsProps): ReactNode {
  const accounts = useApiQuery(ledgerApi.listExpenseAccounts, {}).data?.items ?? EXPENSE_ACCOUNTS;
  return (
    <>
      <SelectField
        wide
        autoFocus
        name="expenseAccount"
        label="Gider hesabı"
        choices={accounts.map(({ code, name }) => ({ value: code, label: `${code} ${name}` }))}
      />
      <SelectField
        name="vatRate"
        label="Tutara dahil KDV"
        choices={vatRatesOn(line.date).map((value) => ({ value, label: formatPercent(value) }))}
      />
    </>
  );
}

function AccountFields(): ReactNode {
  const accounts = useAccounts().data?.items ?? [];
  return (
    <AccountField
      wide
      autoFocus
      name="account"
      label="Karşı hesap"
      hint="Vergi için 360, SGK için 361, kredi için 300, faiz geliri için 642"
      accounts={accounts}
    />
  );
}

function BookedChoices({ account: { currency }, line }: FieldsProps): ReactNode {
  const query = useApiQuery(bankStatementsApi.listMatchCandidates, { params: { id: line.id } });
  const { field, fieldState } = useController<MatchValues, 'lineIds'>({ name: 'lineIds' });
  const toggle = (id: string): void =>
    field.onChange(
      field.value.includes(id) ? field.value.filter((each) => each !== id) : [...field.value, id],
    );
  return (
    <Loaded query={query}>
      {({ items }) => {
        if (items.length === 0)
          return <Notice tone="info">Defterde bu tarihlere yakın, eşleşmemiş bir banka hareketi yok.</Notice>;
        const total = sumBy(items, ({ id, amount }) => (field.value.includes(id) ? money.parse(amount) : 0n));
        const left = money.parse(line.amount) - total;
        return (
          <fieldset className="min-w-0 text-table">
            <legend className="mb-1.5 font-medium">Defterdeki eşleşmemiş hareketler</legend>
            <div className="max-h-64 divide-y overflow-y-auto rounded-lg border">
              {items.map(({ id, date, amount, description, source }) => (
                <label key={id} className="flex cursor-pointer items-center gap-3 px-3 py-2 hover:bg-hover">
                  <input
                    type="checkbox"
                    name="lineIds"
                    className="size-4 shrink-0 accent-accent"
                    checked={field.value.includes(id)}
                    onChange={() => toggle(id)}
                  />
                  <span className="min-w-0 flex-1 truncate">
                    {description}
                    <span className="block text-xs text-muted tabular-nums">
                      {formatDate(date)} · {source.number}
                    </span>
                  </span>
                  <Amount currency={currency} value={amount} />
                </label>
              ))}
            </div>
            <p
              role="status"
              className={fieldState.error ? 'mt-1.5 text-xs text-bad' : 'mt-1.5 text-xs text-muted'}
            >
              {fieldState.error?.message ??
                (left === 0n
                  ? 'Toplam, ekstredeki tutarla aynı'
                  : `Kalan: ${formatMoneyIn(currency, money.format(left))}`)}
            </p>
          </fieldset>
        );
      }}
    </Loaded>
  );
}

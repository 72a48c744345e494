import {
  MONEY_ACCOUNT_KIND_NAMES,
  MoneyAccountChanges,
  MoneyAccountInput,
  moneyAccountsApi,
  movingInApi,
  OpeningBalanceInput,
  type MoneyAccount,
} from '@ta/contracts';
import { CURRENCY_NAMES, CURRENCY_SIGNS, formatIban } from '@ta/domain';
import { StoredRateField } from '@ta/module-kit';
import {
  CheckboxField,
  choicesOf,
  DateField,
  FieldGrid,
  MoneyField,
  SelectField,
  TextField,
  useApi,
  useApiQuery,
  useToday,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { FormDialog } from '../treasury/form-dialog';

interface AccountDialogProps {
  account: MoneyAccount;
  onClose: () => void;
}

const IBAN = <TextField name="iban" label="IBAN" placeholder="İsteğe bağlı" />;

export function NewAccountDialog({ onClose }: { onClose: () => void }): ReactNode {
  const api = useApi();
  return (
    <FormDialog
      title="Yeni hesap"
      schema={MoneyAccountInput}
      defaultValues={{ name: '', kind: 'bank', currency: 'TRY', iban: '' }}
      save={({ iban, ...rest }, options) =>
        api(
          moneyAccountsApi.createMoneyAccount,
          { body: { ...rest, ...(rest.kind === 'bank' && { iban }) } },
          options,
        )
      }
      done="Hesap açıldı"
      onClose={onClose}
    >
      <TextField name="name" label="Hesap adı" autoFocus />
      <FieldGrid>
        <SelectField name="kind" label="Tür" choices={choicesOf(MONEY_ACCOUNT_KIND_NAMES)} />
        <SelectField name="currency" label="Para birimi" choices={choicesOf(CURRENCY_NAMES)} />
      </FieldGrid>
      <IbanOfBank />
    </FormDialog>
  );
}

function IbanOfBank(): ReactNode {
  return useWatch<MoneyAccountInput, 'kind'>({ name: 'kind' }) === 'bank' && IBAN;
}

export function EditAccountDialog({ account, onClose }: AccountDialogProps): ReactNode {
  const api = useApi();
  const { id, name, iban, isArchived } = account;
  return (
    <FormDialog
      title="Hesabı düzenle"
      schema={MoneyAccountChanges}
      defaultValues={{ name, iban: formatIban(iban ?? ''), isArchived }}
      save={(body) => api(moneyAccountsApi.changeMoneyAccount, { params: { id }, body })}
      done="Hesap güncellendi"
      onClose={onClose}
    >
      <TextField name="name" label="Hesap adı" autoFocus />
      {account.kind === 'bank' && IBAN}
      {!account.isDefault && <CheckboxField name="isArchived" label="Arşivde: yeni işlemlerde seçilemez" />}
    </FormDialog>
  );
}

export function OpeningDialog({ account: { id, currency }, onClose }: AccountDialogProps): ReactNode {
  const [api, today] = [useApi(), useToday()];
  const movingIn = useApiQuery(movingInApi.getMovingIn, {});
  if (movingIn.isPending) return null;
  const movingDate = movingIn.data?.isLocked === false ? movingIn.data.date : null;
  return (
    <FormDialog
      title="Açılış bakiyesi"
      schema={OpeningBalanceInput}
      defaultValues={{ amount: '', date: movingDate ?? today, exchangeRate: '' }}
      save={(body, options) => api(moneyAccountsApi.setOpeningBalance, { params: { id }, body }, options)}
      done="Açılış bakiyesi kaydedildi"
      onClose={onClose}
    >
      <p className="text-sm text-muted">
        Programı kullanmaya başladığınız gün hesapta olan para. 500 Sermaye hesabına karşılık yazılır; daha
        önce girdiyseniz onun yerini alır.
      </p>
      <FieldGrid>
        <MoneyField name="amount" label="Tutar" suffix={CURRENCY_SIGNS[currency]} autoFocus />
        <DateField name="date" label="Tarih" />
      </FieldGrid>
      {currency !== 'TRY' && <StoredRateField currency={currency} />}
    </FormDialog>
  );
}

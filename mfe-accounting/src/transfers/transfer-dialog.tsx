import { MoneyInput, MoneyTransferInput, moneyTransfersApi, type MoneyAccount } from '@ta/contracts';
import { CURRENCY_SIGNS, formatMoneyIn, money, type Money } from '@ta/domain';
import { MoneyAccountField, StoredRateField, useMoneyAccounts } from '@ta/module-kit';
import { DateField, FieldGrid, MoneyField, TextField, useApi, useToday } from '@ta/ui';
import { ArrowLeftRight } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { DialogButton } from '../treasury/dialog-button';
import { FormDialog } from '../treasury/form-dialog';

const typed = (amount?: string | null): Money => money.parse(MoneyInput.safeParse(amount).data ?? '0');

export function TransferButton({ from, link }: { from?: MoneyAccount; link?: string }): ReactNode {
  const [api, date, accounts] = [useApi(), useToday(), useMoneyAccounts()];
  // A POS is emptied into the bank.
  const bank = accounts.find(({ kind, isDefault }) => kind === 'bank' && isDefault);
  const settling = from?.kind === 'pos' &&
    typed(from.balance) > 0n && { toId: bank?.id ?? '', amount: from.balance };
  const blank = { toId: '', amount: '', commission: '', received: '', exchangeRate: '', note: '' };
  return (
    <DialogButton
      route={moneyTransfersApi.createMoneyTransfer}
      link={link}
      variant="primary"
      icon={ArrowLeftRight}
      dialog={(close) => (
        <FormDialog
          title="Virman"
          width="md"
          schema={MoneyTransferInput}
          defaultValues={{ ...blank, date, fromId: from?.id ?? '', ...settling }}
          save={(body, options) => api(moneyTransfersApi.createMoneyTransfer, { body }, options)}
          done="Virman kaydedildi"
          onClose={close}
        >
          <TransferFields />
        </FormDialog>
      )}
    >
      Virman yap
    </DialogButton>
  );
}

function TransferFields(): ReactNode {
  const { control, setValue } = useFormContext<MoneyTransferInput>();
  const [fromId, toId, amount, commission] = useWatch({
    control,
    name: ['fromId', 'toId', 'amount', 'commission'],
  });
  const accounts = useMoneyAccounts();
  const [from, to] = [fromId, toId].map((id) => accounts.find((account) => account.id === id)?.currency);
  const [leaving = 'TRY', arriving = leaving] = [from, to];
  const net = typed(amount) - typed(commission);
  useEffect(() => setValue('received', ''), [leaving, arriving, setValue]);

  return (
    <FieldGrid>
      <MoneyAccountField name="fromId" label="Çıkan hesap" autoFocus />
      <MoneyAccountField name="toId" label="Giren hesap" />
      <MoneyField name="amount" label="Çıkan tutar" suffix={CURRENCY_SIGNS[leaving]} />
      <MoneyField
        name="commission"
        label="Komisyon"
        placeholder="Varsa"
        suffix={CURRENCY_SIGNS[leaving]}
        hint={
          typed(commission) > 0n &&
          net > 0n &&
          `Komisyondan sonra ${formatMoneyIn(leaving, money.format(net))} kalır`
        }
      />
      {leaving !== arriving && (
        <MoneyField name="received" label="Giren tutar" suffix={CURRENCY_SIGNS[arriving]} />
      )}
      {leaving !== 'TRY' && arriving !== 'TRY' && <StoredRateField currency={leaving} />}
      <DateField name="date" label="Tarih" />
      <TextField name="note" label="Açıklama" placeholder="İsteğe bağlı" />
    </FieldGrid>
  );
}

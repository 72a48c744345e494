import {
  MoneyReversalInput,
  type expensesApi,
  type MoneyReversal,
  type moneyTransfersApi,
  type paymentsApi,
} from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Badge, DateField, Notice, TextField, useApi, useToday } from '@ta/ui';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from './dialog-button';
import { FormDialog } from './form-dialog';

interface Reversible {
  id: string;
  number: string;
  date: string;
  reversal: MoneyReversal | null;
}

interface ReverseButtonProps {
  route:
    | typeof paymentsApi.reversePayment
    | typeof moneyTransfersApi.reverseMoneyTransfer
    | typeof expensesApi.reverseExpense;
  record: Reversible;
  effect: string;
}

export function ReverseButton({
  route,
  record: { id, number, date, reversal },
  effect,
}: ReverseButtonProps): ReactNode {
  const [api, today] = [useApi(), useToday()];
  if (reversal) return null;
  return (
    <DialogButton
      route={route}
      icon={Undo2}
      dialog={(close) => (
        <FormDialog
          danger
          title={`${number} iptal edilsin mi?`}
          schema={MoneyReversalInput}
          defaultValues={{ reason: '', date: date > today ? date : today }}
          save={(body, options) => api(route, { params: { id }, body }, options)}
          done={`${number} iptal edildi`}
          submitLabel="İptal et"
          onClose={close}
        >
          <p className="text-sm text-muted">Kayıt silinmez; ters kaydı yapılır. {effect}</p>
          <TextField name="reason" label="İptal nedeni" autoFocus />
          <DateField name="date" label="İptal tarihi" />
        </FormDialog>
      )}
    >
      İptal et
    </DialogButton>
  );
}

export function ReversalNotice({ reversal }: Pick<Reversible, 'reversal'>): ReactNode {
  return (
    reversal && (
      <Notice tone="warn">
        {formatDate(reversal.date)} tarihinde ters kayıtla iptal edildi: {reversal.reason}
      </Notice>
    )
  );
}

/** A row's name, marked if it is reversed, with its date beneath on a phone. */
export function RowTitle({ record, children }: { record: Reversible; children: ReactNode }): ReactNode {
  return (
    <>
      {record.reversal && (
        <span className="mr-2">
          <Badge tone="bad">İptal</Badge>
        </span>
      )}
      {children}
      <span className="block pb-1 text-xs font-normal text-muted sm:hidden">{formatDate(record.date)}</span>
    </>
  );
}

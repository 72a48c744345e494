import { advancesApi } from '@ta/contracts';
import { formatDate, formatMoney } from '@ta/domain';
import { Amount, Badge, List, MoneyField, Page, TextField, useToday } from '@ta/ui';
import { Banknote } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmployeePicker } from '../employees/employee-picker';
import { ConfirmButton } from '../forms/confirm-button';
import { FormButton } from '../forms/route-form';
import { PaymentFields } from '../payroll/payment-fields';
import { TABS } from '../payroll/payroll-parts';

export function AdvancesPage(): ReactNode {
  const pay = (
    <FormButton
      primary
      label="Avans ver"
      route={advancesApi.createAdvance}
      values={{ employeeId: '', amount: '', date: useToday(), method: 'bank' }}
    >
      <EmployeePicker />
      <MoneyField name="amount" label="Tutar" />
      <PaymentFields />
      <TextField name="note" label="Açıklama" />
    </FormButton>
  );
  return (
    <Page title="Avanslar" description="Çalışanlara maaştan önce ödenenler" actions={pay}>
      {TABS}
      <List
        route={advancesApi.listAdvances}
        label="Avanslar"
        empty={{
          icon: Banknote,
          title: 'Henüz avans yok',
          description: 'Verilen avans, sonraki bordroda net ücretten kesilir.',
        }}
        columns={[
          { header: 'Tarih', from: 'sm', cell: ({ date }) => formatDate(date) },
          { header: 'No', from: 'md', cell: ({ number }) => number },
          {
            header: 'Çalışan',
            grow: true,
            cell: ({ employeeName, date }) => (
              <>
                {employeeName}
                <span className="block pb-1 text-xs text-muted sm:hidden">{formatDate(date)}</span>
              </>
            ),
          },
          {
            header: 'Açıklama',
            from: 'lg',
            cell: ({ note }) => <span className="block max-w-64 truncate">{note}</span>,
          },
          { header: 'Tutar', numeric: true, cell: ({ amount }) => <Amount value={amount} /> },
          {
            header: 'İşlem',
            exported: [
              { header: 'Durum', cell: ({ isCancelled }) => (isCancelled ? 'İptal edildi' : 'Ödendi') },
            ],
            cell: ({ id, isCancelled, employeeName, amount }) =>
              isCancelled ? (
                <Badge>İptal edildi</Badge>
              ) : (
                <ConfirmButton
                  small
                  label="İptal et"
                  question="Avans iptal edilsin mi?"
                  route={advancesApi.cancelAdvance}
                  args={{ params: { id } }}
                >
                  {employeeName} için ödenen {formatMoney(amount)} ters kayıtla iptal edilir.
                </ConfirmButton>
              ),
          },
        ]}
      />
    </Page>
  );
}

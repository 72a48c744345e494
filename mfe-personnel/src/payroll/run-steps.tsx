import { payrollApi, type PayrollRun } from '@ta/contracts';
import { formatMoney, formatMonth } from '@ta/domain';
import { useToday } from '@ta/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ConfirmButton } from '../forms/confirm-button';
import { FormButton } from '../forms/route-form';
import { PaymentFields } from './payment-fields';
import { PAYROLL_HOME } from './payroll-parts';

/** What may happen next to a payroll. */
export function RunSteps({ run: { month, status, totals, payslips } }: { run: PayrollRun }): ReactNode {
  const [navigate, date] = [useNavigate(), useToday()];
  const params = { month };
  const { payable, cost } = totals;
  return (
    <>
      {status === 'draft' && (
        <>
          <ConfirmButton
            label="Taslağı sil"
            question="Bordro taslağı silinsin mi?"
            route={payrollApi.deleteRun}
            args={{ params }}
            onDone={() => void navigate(PAYROLL_HOME)}
          >
            {formatMonth(month)} için girilen puantaj ve primler de silinir.
          </ConfirmButton>
          <ConfirmButton
            primary
            label="Onayla"
            question="Bordro onaylansın mı?"
            route={payrollApi.approveRun}
            args={{ params, body: { seen: { payable, cost } } }}
          >
            {payslips.length} çalışanın pusulası kesinleşir ve {formatMoney(cost)} tutarında tahakkuk kaydı
            yapılır. Çalışanlara ödenecek toplam: {formatMoney(payable)}.
          </ConfirmButton>
        </>
      )}
      {status === 'approved' && (
        <>
          <ConfirmButton
            label="Onayı geri al"
            question="Bordronun onayı geri alınsın mı?"
            route={payrollApi.reopenRun}
            args={{ params }}
          >
            Tahakkuk ters kayıtla iptal edilir. Bordro taslağa döner ve güncel bilgilerle yeniden hesaplanır.
          </ConfirmButton>
          <FormButton
            primary
            label="Ödemeyi kaydet"
            route={payrollApi.payRun}
            params={params}
            values={{ date, method: 'bank' }}
          >
            <PaymentFields />
          </FormButton>
        </>
      )}
      {status === 'paid' && (
        <ConfirmButton
          label="Ödemeyi geri al"
          question="Ödeme geri alınsın mı?"
          route={payrollApi.undoRunPayment}
          args={{ params }}
        >
          {formatMoney(payable)} tutarındaki ödeme ters kayıtla iptal edilir; bordro onaylı kalır.
        </ConfirmButton>
      )}
    </>
  );
}

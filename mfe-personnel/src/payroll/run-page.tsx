import { NO_PAYROLL_PARAMETERS, payrollApi, type PayFigures, type Payslip } from '@ta/contracts';
import { formatMonth } from '@ta/domain';
import {
  asRefusal,
  Button,
  Card,
  DataTable,
  ExportMenu,
  Loaded,
  MoneyField,
  Notice,
  NumberField,
  Page,
  useApiQuery,
  useDownload,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { MissingParameters } from '../forms/missing-parameters';
import { FormButton } from '../forms/route-form';
import { figureColumns, PAYROLL_HOME, RunBadge } from './payroll-parts';
import { RunSteps } from './run-steps';

export function RunPage(): ReactNode {
  const params = { month: useParams().month ?? '' };
  const [pdf, bankList] = [useDownload(payrollApi.getPayslipPdf), useDownload(payrollApi.exportBankList)];
  const query = useApiQuery(payrollApi.getRun, { params });
  const title = `${formatMonth(params.month)} bordrosu`;
  const back = { to: PAYROLL_HOME, label: 'Bordro' };
  if (query.isError && asRefusal(query.error).code === NO_PAYROLL_PARAMETERS)
    return (
      <Page title={title} back={back}>
        <MissingParameters />
      </Page>
    );
  return (
    <Loaded query={query}>
      {({ status, payslips, totals, leftOut, version }) => (
        <Page
          title={title}
          badge={<RunBadge status={status} />}
          back={back}
          actions={
            <>
              <ExportMenu route={payrollApi.exportRun} args={{ params }} name={title} />
              {status !== 'draft' && (
                <Button
                  onClick={() =>
                    bankList.mutate({ args: { params }, name: `Banka listesi ${params.month}.xlsx` })
                  }
                >
                  Banka listesi
                </Button>
              )}
              {query.data && <RunSteps run={query.data} />}
            </>
          }
        >
          {leftOut.length > 0 && (
            <Notice tone="info">
              Ücreti girilmediği için bordroda yok: {leftOut.map(({ name }) => name).join(', ')}
            </Notice>
          )}
          {payslips.map(
            ({ employeeId, name, warnings }) =>
              warnings.length > 0 && (
                <Notice key={employeeId} tone="warn">
                  {name}: {warnings.join(' ')}
                </Notice>
              ),
          )}
          <Card flush>
            <DataTable<Payslip, PayFigures>
              label={title}
              rows={payslips}
              rowKey={({ employeeId }) => employeeId}
              totals={totals}
              columns={[
                { header: 'Çalışan', cell: ({ name }) => name, footer: () => 'Toplam' },
                { header: 'Gün', numeric: true, cell: ({ days }) => days },
                ...figureColumns('gross', 'net', 'advance', 'payable', 'cost'),
                {
                  header: 'İşlem',
                  cell: ({ employeeId, name, extras }) => (
                    <span className="flex gap-2">
                      <Button
                        size="sm"
                        onClick={() =>
                          pdf.mutate({
                            args: { params: { ...params, employeeId } },
                            name: `${name} ${params.month}.pdf`,
                          })
                        }
                      >
                        Pusula
                      </Button>
                      {status === 'draft' && (
                        <FormButton
                          small
                          label="Puantaj"
                          route={payrollApi.setPayExtras}
                          params={{ ...params, employeeId }}
                          values={{ ...extras, version }}
                        >
                          <NumberField name="overtimeHours" label="Fazla mesai (%150)" suffix="saat" />
                          <NumberField name="extraHours" label="Fazla süre (%125)" suffix="saat" />
                          <NumberField name="holidayDays" label="Genel tatil çalışması" suffix="gün" />
                          <NumberField name="missingDays" label="Eksik gün" suffix="gün" />
                          <MoneyField name="bonus" label="Brüt prim" />
                          <MoneyField name="advanceLimit" label="En çok avans kesintisi" />
                        </FormButton>
                      )}
                    </span>
                  ),
                },
              ]}
            />
          </Card>
        </Page>
      )}
    </Loaded>
  );
}

import {
  advancesApi,
  PAY_FIGURE_NAMES,
  payrollApi as api,
  RUN_STATUS_NAMES,
  type PayFigure,
  type PayFigures,
  type Payslip,
} from '@ta/contracts';
import { formatDate, formatMonth, monthOf } from '@ta/domain';
import { MoneyAccountField } from '@ta/module-kit';
import {
  Amount,
  Badge,
  Button,
  Card,
  DataTable,
  DateField,
  ExportMenu,
  List,
  Loaded,
  MoneyField,
  Notice,
  NumberField,
  Page,
  PageTabs,
  useApiQuery,
  useCommand,
  useDownload,
  useToday,
  type Column,
} from '@ta/ui';
import { Banknote } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { EmployeeField, FormButton, MonthField } from './route-form';

const HOME = '/modules/payroll';
export const TABS = (
  <PageTabs
    label="Bordro"
    pages={[
      { to: HOME, title: 'Bordrolar' },
      { to: `${HOME}/advances`, title: 'Avanslar' },
      { to: `${HOME}/calculators`, title: 'Hesaplama' },
      { to: `${HOME}/parameters`, title: 'Parametreler' },
    ]}
  />
);
const PAYMENT = (
  <>
    <DateField name="date" label="Ödeme tarihi" />
    <MoneyAccountField
      name="accountId"
      label="Banka hesabı"
      fallback="bank"
      offers={({ kind, currency }) => kind === 'bank' && currency === 'TRY'}
    />
  </>
);

export const figureColumns = (...figures: PayFigure[]): Column<PayFigures, PayFigures>[] =>
  figures.map((name) => ({
    header: PAY_FIGURE_NAMES[name],
    numeric: true,
    cell: (row) => <Amount plain value={row[name]} />,
    footer: (totals) => <Amount plain value={totals[name]} />,
  }));

export function RunListPage(): ReactNode {
  const navigate = useNavigate();
  const open = (
    <FormButton
      primary
      label="Bordro aç"
      route={api.createRun}
      values={{ month: monthOf(useToday()) }}
      onSaved={({ month }) => void navigate(`${HOME}/runs/${month}`)}
    >
      <MonthField name="month" label="Dönem" />
    </FormButton>
  );
  return (
    <Page title="Bordro" actions={open}>
      {TABS}
      <List
        route={api.listRuns}
        label="Bordrolar"
        rowHref={({ month }) => `${HOME}/runs/${month}`}
        empty={{ icon: Banknote, title: 'Henüz bordro yok' }}
        columns={[
          { header: 'Dönem', grow: true, cell: ({ month }) => formatMonth(month) },
          { header: 'Durum', cell: ({ status }) => <Badge>{RUN_STATUS_NAMES[status]}</Badge> },
          {
            header: 'Ödenecek',
            numeric: true,
            cell: ({ summary }) => summary && <Amount value={summary.payable} />,
          },
        ]}
      />
    </Page>
  );
}

export function RunPage(): ReactNode {
  const params = { month: useParams().month ?? '' };
  const [navigate, date, pdf, bankList] = [
    useNavigate(),
    useToday(),
    useDownload(api.getPayslipPdf),
    useDownload(api.exportBankList),
  ];
  const [approve, reopen, unpay, remove] = [
    useCommand(api.approveRun),
    useCommand(api.reopenRun),
    useCommand(api.undoRunPayment),
    useCommand(api.deleteRun, () => void navigate(HOME)),
  ];
  const title = `${formatMonth(params.month)} bordrosu`;
  return (
    <Loaded query={useApiQuery(api.getRun, { params })}>
      {({ status, payslips, totals, leftOut, version }) => (
        <Page
          title={title}
          badge={<Badge>{RUN_STATUS_NAMES[status]}</Badge>}
          back={{ to: HOME, label: 'Bordro' }}
          actions={
            <>
              <ExportMenu route={api.exportRun} args={{ params }} name={title} />
              {status !== 'draft' && (
                <Button
                  onClick={() =>
                    bankList.mutate({ args: { params }, name: `Banka listesi ${params.month}.xlsx` })
                  }
                >
                  Banka listesi
                </Button>
              )}
              {status === 'draft' && (
                <>
                  <Button onClick={() => remove.mutate({ params })}>Taslağı sil</Button>
                  <Button
                    variant="primary"
                    busy={approve.isPending}
                    onClick={() =>
                      approve.mutate({
                        params,
                        body: { seen: { payable: totals.payable, cost: totals.cost } },
                      })
                    }
                  >
                    Onayla
                  </Button>
                </>
              )}
              {status === 'approved' && (
                <>
                  <Button onClick={() => reopen.mutate({ params })}>Onayı geri al</Button>
                  <FormButton
                    primary
                    label="Ödemeyi kaydet"
                    route={api.payRun}
                    params={params}
                    values={{ date }}
                  >
                    {PAYMENT}
                  </FormButton>
                </>
              )}
              {status === 'paid' && <Button onClick={() => unpay.mutate({ params })}>Ödemeyi geri al</Button>}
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
                { header: 'Çalışan', cell: ({ name }) => name },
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
                          route={api.setPayExtras}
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

export function AdvancesPage(): ReactNode {
  const cancel = useCommand(advancesApi.cancelAdvance);
  const pay = (
    <FormButton
      primary
      label="Avans ver"
      route={advancesApi.createAdvance}
      values={{ employeeId: '', amount: '', date: useToday() }}
    >
      <EmployeeField />
      <MoneyField name="amount" label="Tutar" />
      {PAYMENT}
    </FormButton>
  );
  return (
    <Page title="Avanslar" actions={pay}>
      {TABS}
      <List
        route={advancesApi.listAdvances}
        label="Avanslar"
        empty={{ icon: Banknote, title: 'Henüz avans yok' }}
        columns={[
          { header: 'Tarih', cell: ({ date }) => formatDate(date) },
          { header: 'Çalışan', grow: true, cell: ({ employeeName }) => employeeName },
          { header: 'Tutar', numeric: true, cell: ({ amount }) => <Amount value={amount} /> },
          {
            header: 'İşlem',
            cell: ({ id, isCancelled }) =>
              isCancelled ? (
                <Badge>İptal edildi</Badge>
              ) : (
                <Button size="sm" onClick={() => cancel.mutate({ params: { id } })}>
                  İptal et
                </Button>
              ),
          },
        ]}
      />
    </Page>
  );
}

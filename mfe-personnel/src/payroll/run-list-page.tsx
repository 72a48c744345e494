import { payrollApi } from '@ta/contracts';
import { formatMonth, monthOf } from '@ta/domain';
import { Amount, List, Page, useToday } from '@ta/ui';
import { Banknote } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { MonthField } from '../forms/month-field';
import { FormButton } from '../forms/route-form';
import { PAYROLL_HOME, RunBadge, TABS } from './payroll-parts';

export function RunListPage(): ReactNode {
  const navigate = useNavigate();
  const open = (
    <FormButton
      primary
      label="Bordro aç"
      warnOnLeave={false}
      route={payrollApi.createRun}
      values={{ month: monthOf(useToday()) }}
      onSaved={({ month }) => void navigate(`${PAYROLL_HOME}/runs/${month}`)}
    >
      <MonthField name="month" label="Dönem" />
    </FormButton>
  );
  return (
    <Page title="Bordro" description="Onaylanan bordro muhasebeye kendiliğinden işlenir" actions={open}>
      {TABS}
      <List
        route={payrollApi.listRuns}
        label="Bordrolar"
        rowHref={({ month }) => `${PAYROLL_HOME}/runs/${month}`}
        empty={{
          icon: Banknote,
          title: 'Henüz bordro yok',
          description: 'Çalışanların ücretlerini girin, sonra ayın bordrosunu açın.',
        }}
        columns={[
          { header: 'Dönem', grow: true, cell: ({ month }) => formatMonth(month) },
          { header: 'Durum', cell: ({ status }) => <RunBadge status={status} /> },
          { header: 'Çalışan', numeric: true, from: 'md', cell: ({ summary }) => summary?.headcount },
          {
            header: 'İşveren maliyeti',
            numeric: true,
            from: 'md',
            cell: ({ summary }) => summary && <Amount value={summary.cost} />,
          },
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

import { payCalculatorsApi, type SeveranceCalculation } from '@ta/contracts';
import { formatMoney } from '@ta/domain';
import { Amount, Card, DataTable, DateField, MoneyField, useToday } from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { RouteForm } from '../forms/route-form';

type Row = SeveranceCalculation['notice'] & { id: string };

const AMOUNTS = [
  ['net', 'Net'],
  ['gross', 'Brüt'],
  ['incomeTax', 'Gelir vergisi'],
  ['stampTax', 'Damga vergisi'],
] as const;

function Result({
  owed: { service, ceiling, isCapped, severance, notice, noticeWeeks },
}: {
  owed: SeveranceCalculation;
}): ReactNode {
  const remark =
    service.years < 1
      ? 'Bir yıl dolmadan kıdem tazminatı doğmaz'
      : isCapped && `Kıdem tavanı uygulandı: ${formatMoney(ceiling)}`;
  return (
    <Card flush title={`${service.years} yıl ${service.days} gün hizmet`} description={remark}>
      <DataTable<Row>
        label="Tazminatlar"
        rows={[
          { id: 'Kıdem', ...severance },
          { id: `İhbar (${noticeWeeks} hafta)`, ...notice },
        ]}
        columns={[
          { header: 'Tazminat', cell: ({ id }) => id },
          ...AMOUNTS.map(([name, header]) => ({
            header,
            numeric: true,
            cell: (row: Row) => <Amount plain value={row[name]} />,
          })),
        ]}
      />
    </Card>
  );
}

export function SeveranceCalculator(): ReactNode {
  const today = useToday();
  const [owed, setOwed] = useState<SeveranceCalculation>();
  return (
    <>
      <Card title="Kıdem ve ihbar tazminatı">
        <RouteForm
          route={payCalculatorsApi.calculateSeverance}
          values={{ startDate: '', endDate: today, gross: '' }}
          label="Tazminatı hesapla"
          onSaved={setOwed}
        >
          <DateField name="startDate" label="İşe giriş" />
          <DateField name="endDate" label="Ayrılış" />
          <MoneyField name="gross" label="Son brüt ücret" />
          <MoneyField name="benefits" label="Aylık yan haklar" />
          <MoneyField name="earlierBase" label="Kümülatif vergi matrahı" />
        </RouteForm>
      </Card>
      {owed && <Result owed={owed} />}
    </>
  );
}

import { DISABILITY_NAMES, payCalculatorsApi, type PayFigures, type WageCalculation } from '@ta/contracts';
import { formatMonth, yearOf } from '@ta/domain';
import {
  Card,
  CheckboxField,
  choicesOf,
  ExportableTable,
  MoneyField,
  SelectField,
  TextField,
  useToday,
} from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { RouteForm } from '../forms/route-form';
import { figureColumns } from '../payroll/payroll-parts';

const monthName = (month: number): string =>
  formatMonth(`2000-${String(month).padStart(2, '0')}`).replace(' 2000', '');

export function WageCalculator(): ReactNode {
  const [wages, setWages] = useState<WageCalculation>();
  return (
    <>
      <Card title="Brütten nete, netten brüte">
        <RouteForm
          route={payCalculatorsApi.calculateWage}
          values={{ year: yearOf(useToday()), gross: '', net: '', disability: 'none', isRetired: false }}
          label="Ücreti hesapla"
          onSaved={setWages}
        >
          <MoneyField name="gross" label="Brüt ücret" />
          <MoneyField name="net" label="ya da net ücret" />
          <TextField name="year" label="Yıl" />
          <SelectField name="disability" label="Engellilik" choices={choicesOf(DISABILITY_NAMES)} />
          <CheckboxField name="isRetired" label="Emekli (SGDP)" />
        </RouteForm>
      </Card>
      {wages && (
        <Card flush>
          <ExportableTable<WageCalculation['months'][number], PayFigures>
            label="Aylar"
            rows={wages.months}
            rowKey={({ month }) => String(month)}
            totals={wages.totals}
            columns={[
              { header: 'Ay', cell: ({ month }) => monthName(month), footer: () => 'Toplam' },
              ...figureColumns(
                'gross',
                'net',
                'sgkEmployee',
                'unemploymentEmployee',
                'incomeTax',
                'stampTax',
                'cost',
              ),
            ]}
          />
        </Card>
      )}
    </>
  );
}

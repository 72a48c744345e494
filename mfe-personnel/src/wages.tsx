import {
  INCENTIVE_NAMES,
  payCalculatorsApi,
  payrollSettingsApi as api,
  type PayFigures,
  type SeveranceCalculation,
  type WageCalculation,
} from '@ta/contracts';
import { formatMoney, formatMonth, yearOf } from '@ta/domain';
import {
  Card,
  choicesOf,
  DataTable,
  DateField,
  Facts,
  Loaded,
  MoneyField,
  NumberField,
  Page,
  SelectField,
  TextField,
  useApiQuery,
  useToday,
} from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { figureColumns, TABS } from './payroll';
import { FormButton, MonthField, RouteForm } from './route-form';

const AMOUNTS = {
  minimumWage: 'Brüt asgari ücret',
  sgkCeiling: 'SGK tavanı',
  severanceCeiling: 'Kıdem tazminatı tavanı',
  'disability.first': 'Engellilik, 1. derece',
  'disability.second': 'Engellilik, 2. derece',
  'disability.third': 'Engellilik, 3. derece',
};
const RATES = {
  topRate: 'En üst vergi oranı',
  sgkEmployee: 'SGK işçi payı',
  sgkEmployer: 'SGK işveren payı',
  unemploymentEmployee: 'İşsizlik işçi payı',
  unemploymentEmployer: 'İşsizlik işveren payı',
  retireeEmployee: 'SGDP işçi payı',
  retireeEmployer: 'SGDP işveren payı',
  generalIncentive: 'Genel teşvik',
  manufacturingIncentive: 'İmalat teşviki',
  bes: 'BES',
};

export function CalculatorsPage(): ReactNode {
  const today = useToday();
  const [wages, setWages] = useState<WageCalculation>();
  const [owed, setOwed] = useState<SeveranceCalculation>();
  return (
    <Page title="Ücret ve tazminat hesabı">
      {TABS}
      <Card title="Brütten nete, netten brüte">
        <RouteForm
          route={payCalculatorsApi.calculateWage}
          values={{ year: yearOf(today), gross: '', net: '' }}
          label="Ücreti hesapla"
          onSaved={setWages}
        >
          <MoneyField name="gross" label="Brüt ücret" />
          <MoneyField name="net" label="ya da net ücret" />
          <TextField name="year" label="Yıl" />
        </RouteForm>
        {wages && (
          <DataTable<WageCalculation['months'][number], PayFigures>
            label="Aylar"
            rows={wages.months}
            rowKey={({ month }) => String(month)}
            totals={wages.totals}
            columns={[
              { header: 'Ay', cell: ({ month }) => month },
              ...figureColumns(
                'gross',
                'sgkEmployee',
                'unemploymentEmployee',
                'incomeTax',
                'stampTax',
                'net',
                'cost',
              ),
            ]}
          />
        )}
      </Card>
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
        {owed && (
          <Facts
            facts={[
              ['Hizmet', `${owed.service.years} yıl ${owed.service.days} gün`],
              ['Kıdem tavanı', formatMoney(owed.ceiling)],
              ['Net kıdem tazminatı', formatMoney(owed.severance.net)],
              [`Net ihbar tazminatı (${owed.noticeWeeks} hafta)`, formatMoney(owed.notice.net)],
            ]}
          />
        )}
      </Card>
    </Page>
  );
}

export function ParametersPage(): ReactNode {
  return (
    <Page
      title="Bordro parametreleri"
      description="Yeni yıl için son dönemi açın, başlangıcı ocak ayı yapın ve yeni tutarları girin"
    >
      {TABS}
      <Loaded query={useApiQuery(api.getPayrollSettings, {})}>
        {({ incentive, parameters, version }) => (
          <>
            <Card
              title="SGK teşviki"
              actions={
                <FormButton
                  small
                  label="Teşviki değiştir"
                  route={api.setIncentive}
                  values={{ incentive, version }}
                >
                  <SelectField name="incentive" label="Teşvik" choices={choicesOf(INCENTIVE_NAMES)} />
                </FormButton>
              }
            >
              {INCENTIVE_NAMES[incentive]}
            </Card>
            {parameters.map(({ isEdited, ...set }) => (
              <Card
                key={set.from}
                title={`${formatMonth(set.from)} itibarıyla`}
                description={isEdited && 'Şirketinizce girildi'}
                actions={
                  <FormButton
                    small
                    label="Düzenle / kopyala"
                    route={api.savePayrollParameters}
                    values={{ ...set, version }}
                  >
                    <MonthField name="from" label="Başlangıç ayı" />
                    <NumberField name="stampPerMille" label="Damga vergisi (binde)" />
                    {Object.entries(AMOUNTS).map(([name, label]) => (
                      <MoneyField key={name} name={name} label={label} />
                    ))}
                    {set.brackets.flatMap((_, at) => [
                      <MoneyField key={at} name={`brackets.${at}.upTo`} label={`${at + 1}. dilim sınırı`} />,
                      <NumberField
                        key={`rate${at}`}
                        name={`brackets.${at}.rate`}
                        label={`${at + 1}. dilim oranı`}
                        suffix="%"
                      />,
                    ])}
                    {Object.entries(RATES).map(([name, label]) => (
                      <NumberField key={name} name={name} label={label} suffix="%" />
                    ))}
                  </FormButton>
                }
              >
                <Facts
                  facts={(['minimumWage', 'sgkCeiling', 'severanceCeiling'] as const).map((name) => [
                    AMOUNTS[name],
                    formatMoney(set[name]),
                  ])}
                />
              </Card>
            ))}
          </>
        )}
      </Loaded>
    </Page>
  );
}

import { INCENTIVE_NAMES, payrollSettingsApi, type PayrollSettings } from '@ta/contracts';
import { formatMoney, formatMonth } from '@ta/domain';
import { Card, choicesOf, Facts, Loaded, Page, SelectField, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../forms/confirm-button';
import { FormButton } from '../forms/route-form';
import { TABS } from '../payroll/payroll-parts';
import { AMOUNTS, nextYearAfter, ParameterFields } from './parameter-fields';

function NextYearButton({ settings: { parameters, version } }: { settings: PayrollSettings }): ReactNode {
  const [set] = parameters.map(({ isEdited: _, ...latest }) => nextYearAfter(latest));
  if (!set) return null;
  return (
    <FormButton
      primary
      label={`${set.from.slice(0, 4)} parametrelerini gir`}
      route={payrollSettingsApi.savePayrollParameters}
      values={{ ...set, version }}
    >
      <ParameterFields set={set} />
    </FormButton>
  );
}

export function ParametersPage(): ReactNode {
  const query = useApiQuery(payrollSettingsApi.getPayrollSettings, {});
  return (
    <Page
      title="Bordro parametreleri"
      description="Asgari ücret, SGK tavanı ve vergi dilimleri"
      actions={query.data && <NextYearButton settings={query.data} />}
    >
      {TABS}
      <Loaded query={query}>
        {({ incentive, parameters, version }) => (
          <>
            <Card
              title="SGK teşviki"
              actions={
                <FormButton
                  small
                  label="Teşviki değiştir"
                  route={payrollSettingsApi.setIncentive}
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
                  <>
                    {isEdited && (
                      <ConfirmButton
                        small
                        label="Sil"
                        question="Parametreler silinsin mi?"
                        route={payrollSettingsApi.removePayrollParameters}
                        args={{ params: { from: set.from } }}
                      >
                        {formatMonth(set.from)} için girdiğiniz değerler silinir; varsa hazır değerlere
                        dönülür. Onaylanmış bordrolar değişmez.
                      </ConfirmButton>
                    )}
                    <FormButton
                      small
                      label="Düzenle / kopyala"
                      route={payrollSettingsApi.savePayrollParameters}
                      values={{ ...set, version }}
                    >
                      <ParameterFields set={set} />
                    </FormButton>
                  </>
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

import { DISABILITY_NAMES, payTermsApi, WAGE_ACCOUNT_NAMES, WAGE_BASIS_NAMES } from '@ta/contracts';
import { formatMoney, formatMonth, monthOf, yearOf } from '@ta/domain';
import {
  Card,
  CheckboxField,
  choicesOf,
  Facts,
  Loaded,
  MoneyField,
  SelectField,
  TextField,
  useApiQuery,
  useToday,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../forms/confirm-button';
import { MonthField } from '../forms/month-field';
import { FormButton } from '../forms/route-form';

export function PayCard({ params }: { params: { id: string } }): ReactNode {
  const today = useToday();
  return (
    <Card title="Ücret">
      <Loaded query={useApiQuery(payTermsApi.getPayTerms, { params })}>
        {({
          salaries,
          advanceOwed,
          iban,
          wageAccount,
          isRetired,
          disability,
          hasBes,
          openingBase,
          openingYear,
          version,
        }) => (
          <>
            <Facts
              facts={[
                ...salaries.map(({ from, amount, basis }): [string, ReactNode] => [
                  `${formatMonth(from)} itibarıyla`,
                  <span key={from} className="-my-1 flex items-center justify-between gap-2">
                    {formatMoney(amount)} ({WAGE_BASIS_NAMES[basis]})
                    <ConfirmButton
                      small
                      label="Sil"
                      question="Ücret kaydı silinsin mi?"
                      route={payTermsApi.removeSalary}
                      args={{ params: { ...params, from } }}
                    >
                      {formatMonth(from)} itibarıyla girilen ücret silinir; varsa bir önceki ücret geçerli
                      olur.
                    </ConfirmButton>
                  </span>,
                ]),
                ['IBAN', iban],
                ['Açık avans', formatMoney(advanceOwed)],
              ]}
            />
            <div className="mt-4 flex flex-wrap gap-2">
              <FormButton
                small
                label="Ücret gir"
                route={payTermsApi.setSalary}
                params={params}
                values={{ from: monthOf(today), amount: '', basis: 'gross', version }}
              >
                <MoneyField name="amount" label="Aylık ücret" />
                <SelectField name="basis" label="Ücret türü" choices={choicesOf(WAGE_BASIS_NAMES)} />
                <MonthField name="from" label="Başlangıç ayı" />
              </FormButton>
              <FormButton
                small
                label="Bordro bilgileri"
                route={payTermsApi.changePayTerms}
                params={params}
                values={{
                  iban,
                  wageAccount,
                  isRetired,
                  disability,
                  hasBes,
                  openingBase,
                  openingYear: openingYear ?? yearOf(today),
                  version,
                }}
              >
                <TextField name="iban" label="IBAN" wide />
                <SelectField
                  name="wageAccount"
                  label="Gider hesabı"
                  choices={choicesOf(WAGE_ACCOUNT_NAMES)}
                />
                <SelectField name="disability" label="Engellilik" choices={choicesOf(DISABILITY_NAMES)} />
                <MoneyField name="openingBase" label="Devreden vergi matrahı" />
                <TextField name="openingYear" label="Matrahın yılı" />
                <CheckboxField name="isRetired" label="Emekli (SGDP)" />
                <CheckboxField name="hasBes" label="BES kesilir" />
              </FormButton>
            </div>
          </>
        )}
      </Loaded>
    </Card>
  );
}

import type { PayrollParameters } from '@ta/contracts';
import { MoneyField, NumberField } from '@ta/ui';
import type { ReactNode } from 'react';
import { MonthField } from '../forms/month-field';

export const AMOUNTS = {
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

export function ParameterFields({ set }: { set: PayrollParameters }): ReactNode {
  return (
    <>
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
    </>
  );
}

/** The next year's form keeps the rates. Amounts and incentives start empty, lest last year's stay by oversight. */
export function nextYearAfter(set: PayrollParameters): PayrollParameters {
  return {
    ...set,
    from: `${Number(set.from.slice(0, 4)) + 1}-01`,
    minimumWage: '',
    sgkCeiling: '',
    severanceCeiling: '',
    generalIncentive: '',
    manufacturingIncentive: '',
    brackets: set.brackets.map(({ rate }) => ({ upTo: '', rate })),
    disability: { first: '', second: '', third: '' },
  };
}

import type { PayrollParameters } from '@ta/contracts';

const bracketsOf = (...limits: string[]): PayrollParameters['brackets'] =>
  ['15', '20', '27', '35'].map((rate, index) => ({ upTo: limits[index] ?? '', rate }));

const JANUARY_2025: PayrollParameters = {
  from: '2025-01',
  minimumWage: '26005.50',
  sgkCeiling: '195041.40',
  severanceCeiling: '46655.43',
  sgkEmployee: '14',
  unemploymentEmployee: '1',
  sgkEmployer: '20.75',
  unemploymentEmployer: '2',
  retireeEmployee: '7.5',
  retireeEmployer: '24.75',
  generalIncentive: '5',
  manufacturingIncentive: '5',
  bes: '3',
  stampPerMille: '7.59',
  brackets: bracketsOf('158000', '330000', '1200000', '4300000'),
  topRate: '40',
  disability: { first: '9900', second: '5700', third: '2400' },
};

const JANUARY_2026: PayrollParameters = {
  ...JANUARY_2025,
  from: '2026-01',
  minimumWage: '33030.00',
  sgkCeiling: '297270.00',
  severanceCeiling: '64948.77',
  sgkEmployer: '21.75',
  generalIncentive: '2',
  brackets: bracketsOf('190000', '400000', '1500000', '5300000'),
  disability: { first: '12000', second: '7000', third: '3000' },
};

export const BUILT_IN_PARAMETERS: readonly PayrollParameters[] = [
  JANUARY_2025,
  { ...JANUARY_2025, from: '2025-02', generalIncentive: '4' },
  { ...JANUARY_2025, from: '2025-07', generalIncentive: '4', severanceCeiling: '53919.68' },
  JANUARY_2026,
  { ...JANUARY_2026, from: '2026-07', severanceCeiling: '73729.87' },
];

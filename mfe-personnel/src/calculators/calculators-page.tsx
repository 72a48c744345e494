import { Page } from '@ta/ui';
import type { ReactNode } from 'react';
import { TABS } from '../payroll/payroll-parts';
import { SeveranceCalculator } from './severance-calculator';
import { WageCalculator } from './wage-calculator';

export function CalculatorsPage(): ReactNode {
  return (
    <Page
      title="Ücret ve tazminat hesabı"
      description="Yalnızca hesaplar; bordroya ya da deftere kayıt yazmaz"
    >
      {TABS}
      <WageCalculator />
      <SeveranceCalculator />
    </Page>
  );
}

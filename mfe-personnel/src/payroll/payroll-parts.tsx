import {
  PAY_FIGURE_NAMES,
  RUN_STATUS_NAMES,
  type PayFigure,
  type PayFigures,
  type RunStatus,
} from '@ta/contracts';
import { Amount, Badge, PageTabs, type Column } from '@ta/ui';
import type { ReactNode } from 'react';

export const PAYROLL_HOME = '/modules/payroll';
export const TABS = (
  <PageTabs
    label="Bordro"
    pages={[
      { to: PAYROLL_HOME, title: 'Bordrolar' },
      { to: `${PAYROLL_HOME}/advances`, title: 'Avanslar' },
      { to: `${PAYROLL_HOME}/calculators`, title: 'Hesaplama' },
      { to: `${PAYROLL_HOME}/parameters`, title: 'Parametreler' },
    ]}
  />
);

export const figureColumns = (...figures: PayFigure[]): Column<PayFigures, PayFigures>[] =>
  figures.map((name) => ({
    header: PAY_FIGURE_NAMES[name],
    numeric: true,
    cell: (row) => <Amount plain value={row[name]} />,
    footer: (totals) => <Amount plain value={totals[name]} />,
  }));

const TONES = { draft: 'neutral', approved: 'warn', paid: 'good' } as const;

export function RunBadge({ status }: { status: RunStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{RUN_STATUS_NAMES[status]}</Badge>;
}

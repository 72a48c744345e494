import { SERVICE_TITLES, type Usage } from '@ta/contracts';
import { BarList, Chart } from '@ta/ui';
import type { ReactNode } from 'react';

export const NO_ACTIONS = 'Bu dönemde işlem yapılmadı.';

const DAY = new Intl.DateTimeFormat('tr', { day: 'numeric', month: 'short', timeZone: 'UTC' });

export const dayLabels = (days: { day: string }[]): string[] =>
  days.map(({ day }) => DAY.format(new Date(day)));

export function ActionsChart({ usage: { days } }: { usage: Usage }): ReactNode {
  const series = [{ name: 'İşlem', values: days.map(({ actions }) => actions) }];
  return <Chart kind="bar" label="Günlük işlem sayısı" categories={dayLabels(days)} series={series} />;
}

export function ModuleBars({ usage }: { usage: Usage }): ReactNode {
  const bars = usage.byService.map(({ service, actions }) => ({
    name: SERVICE_TITLES[service],
    value: actions,
  }));
  return <BarList bars={bars} empty={NO_ACTIONS} />;
}

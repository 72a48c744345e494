import { bookReportsApi, isClosedStage, opportunitiesApi, STAGE_NAMES } from '@ta/contracts';
import { BarList, Card, Loaded, TextLink, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { formatCountOf, formatPlotted } from '../figures';

const AGES = [
  ['notDue', 'Vadesi gelmemiş'],
  ['days1To30', '1–30 gün gecikmiş'],
  ['days31To60', '31–60 gün gecikmiş'],
  ['days61To90', '61–90 gün gecikmiş'],
  ['over90Days', '90 günden fazla gecikmiş'],
] as const;

export function AgeingCard(): ReactNode {
  const ageing = useApiQuery(bookReportsApi.getAgeing, { query: { limit: 1 } });
  return (
    <Card
      title="Alacakların yaşı"
      description="Bugün itibarıyla"
      actions={<TextLink to="/modules/accounting/ageing">Yaşlandırma</TextLink>}
    >
      <Loaded query={ageing}>
        {(data) => (
          <BarList
            bars={AGES.map(([age, name]) => ({ name, value: Number(data[age]) }))}
            formatValue={formatPlotted}
            empty="Açık alacak yok."
          />
        )}
      </Loaded>
    </Card>
  );
}

export function PipelineCard(): ReactNode {
  const pipeline = useApiQuery(opportunitiesApi.getPipeline, { query: {} });
  return (
    <Card
      title="Açık fırsatlar"
      description="Bugün itibarıyla"
      actions={<TextLink to="/modules/customers/opportunities">Fırsatlar</TextLink>}
    >
      <Loaded query={pipeline}>
        {({ stages }) => (
          <BarList
            bars={stages
              .filter(({ stage }) => !isClosedStage(stage))
              .map(({ stage, count, amount }) => ({
                name: `${STAGE_NAMES[stage]} · ${formatCountOf(count, 'fırsat')}`,
                value: Number(amount),
              }))}
            formatValue={formatPlotted}
            empty="Tutarı girilmiş açık fırsat yok."
          />
        )}
      </Loaded>
    </Card>
  );
}
